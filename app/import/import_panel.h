#pragma once

#include "core/formats/levels/level_import.h"

#include <QFrame>

class QComboBox;
class QFormLayout;
class QLabel;
class QScrollArea;
class QToolButton;

namespace sightline {

class OpenDocument;

/// Adds a level to the document at once, and then stays over the view so that its units, axes and materials can be
/// changed while it is seen. It all stays one undo step, and any other edit closes the panel.
class ImportPanel : public QFrame {
    Q_OBJECT
public:
    explicit ImportPanel(OpenDocument& document);

    void begin(const ImportedLevel& level);

signals:
    void imported(const sightline::Path& scene);

private:
    void showDetails(bool isShown);
    void listMaterials();
    void add();
    void addAgain(QWidget& changedChoice);

    OpenDocument& m_open;
    ImportedLevel m_level;
    ImportOptions m_options;
    bool m_isAdding = false;
    bool m_isAdded = false;
    QLabel* m_title;
    QLabel* m_summary;
    QLabel* m_warnings;
    QScrollArea* m_warningList;
    QWidget* m_conversion;
    QWidget* m_details;
    QToolButton* m_unfold;
    QComboBox* m_units;
    QComboBox* m_up;
    QScrollArea* m_list;
    QFormLayout* m_materials;
};

} // namespace sightline
