#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace sightline {

class OpenDocument;
class ScenePlayback;

/// Says, over a view, that the run shown has another seed than the scene's or has a compared document, and leads back
/// from that.
class RunBanner : public QFrame {
    Q_OBJECT

public:
    RunBanner(OpenDocument& document, ScenePlayback& player);

    /// It hides while there is nothing to say.
    void reflect();

private:
    [[nodiscard]] QString comparedText() const;

    ScenePlayback& m_player;
    QLabel* m_text;
    QToolButton* m_keep;
    QToolButton* m_goThere;
};

} // namespace sightline
