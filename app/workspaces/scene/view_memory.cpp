#include "app/workspaces/scene/view_memory.h"

#include "widgets/common/text.h"

#include <QCryptographicHash>
#include <QSettings>

namespace sightline {
namespace {

bool usesSettings = true;

QVariantMap settingsOf(const SceneViewState& state) {
    QVariantMap map{{"whole", state.isWhole}};
    if (state.section < infinity)
        map["section"] = state.section;
    if (state.storeyFloor)
        map["storey"] = *state.storeyFloor;
    if (const auto& camera = state.camera)
        map.insert({{"x", camera->target.x},
                    {"y", camera->target.y},
                    {"z", camera->target.z},
                    {"yaw", camera->look.x},
                    {"pitch", camera->look.y},
                    {"distance", camera->distance},
                    {"flat", camera->isFlat}});
    return map;
}

SceneViewState viewStateFrom(const QVariantMap& map) {
    const auto number = [&](const char* key) { return map[key].toDouble(); };
    SceneViewState state{.section = map.value("section", infinity).toDouble(), .isWhole = map["whole"].toBool()};
    if (map.contains("storey"))
        state.storeyFloor = number("storey");
    if (number("distance") > 0)
        state.camera = Camera{.target = {number("x"), number("y"), number("z")},
                              .look = {number("yaw"), number("pitch")},
                              .distance = number("distance"),
                              .isFlat = map["flat"].toBool()};
    return state;
}

} // namespace

ViewMemory::ViewMemory(QString name) : m_name(std::move(name)) {
    m_writing.setSingleShot(true);
    m_writing.setInterval(std::chrono::seconds{1});
    m_writing.callOnTimeout([this] { write(); });
}

ViewMemory::~ViewMemory() {
    write();
}

void ViewMemory::leaveSettingsAlone() {
    usesSettings = false;
}

std::optional<SceneViewState> ViewMemory::recall(const std::filesystem::path& file, const std::string& scene) const {
    const QString key = keyOf(file, scene);
    if (m_states.contains(key))
        return m_states[key];
    const QVariant stored = usesSettings ? QSettings{}.value(key) : QVariant{};
    return stored.isValid() ? std::optional{viewStateFrom(stored.toMap())} : std::nullopt;
}

void ViewMemory::keep(const std::filesystem::path& file, const std::string& scene, const SceneViewState& state) {
    const QString key = keyOf(file, scene);
    const SceneViewState before = recall(file, scene).value_or(SceneViewState{});
    m_states[key] = state;
    if (usesSettings && !file.empty() && state != before) {
        m_unwritten.insert(key);
        m_writing.start();
    }
}

void ViewMemory::forgetUnsaved() {
    write();
    m_states.clear();
}

QString ViewMemory::keyOf(const std::filesystem::path& file, const std::string& scene) const {
    // A hash, since the slashes of a path would make groups in the settings.
    const QString whose = m_name + '\n' + QString::fromStdU16String(file.u16string()) + '\n' + qt(scene);
    return "views/" + QCryptographicHash::hash(whose.toUtf8(), QCryptographicHash::Sha1).toHex();
}

void ViewMemory::write() {
    QSettings settings;
    for (const QString& key : std::exchange(m_unwritten, {}))
        settings.setValue(key, settingsOf(m_states[key]));
}

} // namespace sightline
