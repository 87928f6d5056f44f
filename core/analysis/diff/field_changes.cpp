#include "core/analysis/diff/field_changes.h"

#include "core/base/text.h"
#include "core/geometry/mesh.h"
#include "core/model/schema/access.h"
#include "core/model/schema/properties.h"
#include "core/model/things/thing_kind.h"

#include <fmt/format.h>

#include <unordered_map>

namespace sightline {
namespace {

/// "120 at 1 m", and then its mode and slopes.
std::string keyText(const Value::List& key) {
    std::string text = fmt::format("{} at {} m", formatNumber(*key[1].number(), 6), formatNumber(*key[0].number(), 6));
    for (const Value& part : std::span{key}.subspan(2))
        text += ' ' + (part.text() ? *part.text() : part.summary());
    return text;
}

std::string briefly(const Value& value, bool isCurve = false) {
    if (value.number())
        return formatNumber(*value.number(), 6);
    if (!value.list())
        return value.isNull() ? "none" : value.summary();
    constexpr std::size_t mostItems = 8;
    std::vector<std::string> items;
    for (const Value& item : std::span{*value.list()}.first(std::min(value.list()->size(), mostItems)))
        items.push_back(isCurve ? keyText(*item.list()) : briefly(item));
    const std::string text = fmt::format("{}{}", fmt::join(items, ", "), value.list()->size() > mostItems ? ", …" : "");
    return isCurve ? text : '[' + text + ']';
}

std::string cellsChanged(const Grid& before, const Grid& after) {
    if (before.size() != after.size())
        return fmt::format("resized from {} × {} to {} × {}", before.width(), before.height(), after.width(),
                           after.height());
    std::size_t count = 0;
    for (Cell cell{0}; cell.y < before.height(); ++cell.y)
        for (cell.x = 0; cell.x < before.width(); ++cell.x)
            count += before.symbolAt(cell) != after.symbolAt(cell) ? 1 : 0;
    return counted(count, "cell") + " painted";
}

/// Walks what the two files would hold, which leaves out all that has its default.
class Comparer {
public:
    Comparer(const Document& before, const Document& after) : m_before(before), m_after(after) {}

    std::vector<FieldChange> changes() && {
        compareMembers({}, documentToValue(m_before), documentToValue(m_after), false);
        compareMeshes();
        return std::move(m_changes);
    }

private:
    /// A mesh file's change is told at the first object of each scene that has it.
    void compareMeshes() {
        const auto trianglesIn = [](const std::shared_ptr<const MeshFile>& file) {
            return file->fault.empty() ? file->parts.at("")->triangles() : std::span<const Triangle>{};
        };
        for (const auto& mesh : m_after.meshes) {
            const auto& old = m_before.meshes.findOrDefault(mesh.name);
            if (!old || old == mesh.value || std::ranges::equal(trianglesIn(old), trianglesIn(mesh.value)))
                continue;
            for (const auto& [name, scene] : m_after.scenes)
                if (const auto user = std::ranges::find(scene.objects, mesh.name,
                                                        [](const auto& object) { return object.value.file; });
                    user != scene.objects.end())
                    m_changes.push_back(
                        {.path = {"scenes", name, "objects", user->name, "file"}, .note = mesh.name + " has changed"});
        }
    }

    void compareMembers(const Path& path, const Value& before, const Value& after, bool areThings) {
        static const Value::Object none;
        std::unordered_map<std::string_view, const Value*> left;
        for (const auto& [key, value] : before.object() ? *before.object() : none)
            left.emplace(key, &value);
        for (const auto& [key, value] : after.object() ? *after.object() : none) {
            const auto old = left.extract(key);
            if (!old && areThings && !propertyAt(m_before, path / key))
                m_changes.push_back({path / key, FieldChange::Kind::Added});
            else if (!old || *old.mapped() != value)
                compare(path / key, old ? *old.mapped() : Value{}, value);
        }
        for (const auto& [key, value] : before.object() ? *before.object() : none) {
            if (left.contains(key) && areThings && !propertyAt(m_after, path / key))
                m_changes.push_back({path / key, FieldChange::Kind::Removed});
            else if (left.contains(key))
                compare(path / key, value, {});
        }
    }

    /// What they have in common at each end is set aside, so that one more action is one change.
    void compareEntries(const Path& path, std::span<const Value> before, std::span<const Value> after) {
        auto first = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
        while (std::min(before.size(), after.size()) > first && before.back() == after.back()) {
            before = before.first(before.size() - 1);
            after = after.first(after.size() - 1);
        }
        for (; first < std::max(before.size(), after.size()); ++first) {
            if (first >= std::min(before.size(), after.size()))
                m_changes.push_back(
                    {path / first, first < after.size() ? FieldChange::Kind::Added : FieldChange::Kind::Removed});
            else if (before[first] != after[first])
                compare(path / first, before[first], after[first]);
        }
    }

    void compare(const Path& path, const Value& before, const Value& after) {
        // A source's record only repeats what has changed among the scene's things.
        if (isIn(path, ThingKind::Scene) && path.key(2) == "source" && path.key(3) == "imported")
            return;
        const Property old = *propertyAt(m_before, path);
        const Property now = *propertyAt(m_after, path);
        const auto itemsOf = [](const Value& list) {
            return list.list() ? std::span{*list.list()} : std::span<const Value>{};
        };
        const auto holdsRecords = [&](const Value& list) {
            return !itemsOf(list).empty() && itemsOf(list).front().object();
        };
        if (now.isContainer() && old.value != now.value)
            m_changes.push_back({path, now.value.isNull() ? FieldChange::Kind::Removed : FieldChange::Kind::Added});
        else if (now.kind == Kind::Record || now.kind == Kind::Table)
            compareMembers(path, before, after, now.kind == Kind::Table);
        else if (path.size() == 3 && path.name() == "rows")
            m_changes.push_back(
                {.path = path, .note = cellsChanged(m_before.grids.at(path.key(1)), m_after.grids.at(path.key(1)))});
        else if (now.kind == Kind::List && (holdsRecords(before) || holdsRecords(after)))
            compareEntries(path, itemsOf(before), itemsOf(after));
        else if (FieldChange change{
                     path, {}, *valueAt(m_before, path), *valueAt(m_after, path), {}, now.kind == Kind::Curve};
                 change.before != change.after)
            m_changes.push_back(std::move(change));
    }

    const Document& m_before;
    const Document& m_after;
    std::vector<FieldChange> m_changes;
};

} // namespace

std::string FieldChange::beforeText() const {
    return kind == Kind::Changed && note.empty() ? briefly(before, isCurve) : "";
}

std::string FieldChange::afterText() const {
    if (kind != Kind::Changed)
        return kind == Kind::Added ? "added" : "removed";
    return note.empty() ? briefly(after, isCurve) : note;
}

std::vector<FieldChange> fieldChanges(const Document& before, const Document& after) {
    return Comparer{before, after}.changes();
}

} // namespace sightline
