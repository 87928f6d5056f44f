#pragma once

#include "app/run/scene_playback.h"
#include "app/workspaces/answers/check_list.h"
#include "core/analysis/diff/difference.h"

class QComboBox;

namespace sightline {

class Notice;

/// The open document against its saved or committed version, or another file: what changed, and what that did.
class ChangesPane : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPane(OpenDocument& document);

    void follow();
    /// Reads the other document again at the next `follow`, since a commit may have been made.
    void rest();
    void draw();
    void reset();

signals:
    void setupChanged();
    void resultsChanged();
    void fieldWanted(const sightline::Path& field);
    /// With the compared document's run laid over it.
    void runWanted(const sightline::RunToShow& run, const sightline::ScenePlayback::Comparison& compared);

private:
    enum class Against : std::uint8_t { Saved, Committed, File };

    void choose(Against against);
    void takeDifference();
    [[nodiscard]] Result<ScenePlayback::Comparison> readCompared() const;

    OpenDocument& m_open;
    Against m_against = Against::Saved;
    QString m_file;
    std::optional<Result<ScenePlayback::Comparison>> m_compared;
    LiveResult<Difference::Setup, Difference> m_difference;
    QComboBox* m_choice;
    Notice* m_notice;
    QWidget* m_tables;
    ResultTable* m_fields;
    ResultTable* m_effects;
};

} // namespace sightline
