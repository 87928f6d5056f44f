#pragma once

#include "widgets/viewport/camera.h"

#include <QHash>
#include <QSet>
#include <QTimer>

#include <filesystem>

namespace sightline {

/// How a scene was last looked at.
struct SceneViewState {
    std::optional<Camera> camera; ///< There is none until it has been moved.
    double section = infinity;
    std::optional<double> storeyFloor;
    bool isWhole = false;

    bool operator==(const SceneViewState&) const = default;
};

/// Keeps the view of each scene in the user's settings, so that looking about never changes a design's file.
class ViewMemory {
public:
    /// Each workspace has a memory of its own, under `name`.
    explicit ViewMemory(QString name);
    ViewMemory(const ViewMemory&) = delete;
    ViewMemory& operator=(const ViewMemory&) = delete;
    ~ViewMemory();

    /// After this no memory reads or writes the settings, so that a script's pictures always come out the same.
    static void leaveSettingsAlone();

    /// `file` is the one that the scene is stored in. With none, the view is kept only until `forgetUnsaved`.
    [[nodiscard]] std::optional<SceneViewState> recall(const std::filesystem::path& file,
                                                       const std::string& scene) const;
    void keep(const std::filesystem::path& file, const std::string& scene, const SceneViewState& state);
    void forgetUnsaved();

private:
    [[nodiscard]] QString keyOf(const std::filesystem::path& file, const std::string& scene) const;
    void write();

    QString m_name;
    QHash<QString, SceneViewState> m_states;
    QSet<QString> m_unwritten;
    QTimer m_writing; ///< It gathers the many changes of an orbit into one write.
};

} // namespace sightline
