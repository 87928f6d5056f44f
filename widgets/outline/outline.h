#pragma once

#include "widgets/common/edit_sink.h"
#include "widgets/outline/outline_rows.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QMenu;

namespace sightline {

/// The things of a workspace, to search, select and rename.
class Outline : public QWidget {
    Q_OBJECT

public:
    explicit Outline(EditSink& sink);

    /// Also shows the sink's selection.
    void setRows(std::vector<OutlineRow> rows);
    void setContextActions(const QList<QAction*>& actions);
    /// Starts to rename the selected thing in place. False if it is not listed.
    bool beginRename();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;
    void refilter();
    void showSelection();
    void takeSelection();
    void fillAddMenu();

    EditSink& m_sink;
    std::vector<OutlineRow> m_rows;
    Model* m_model;
    QLineEdit* m_filter;
    QListView* m_list;
    QMenu* m_addMenu;
    bool m_updating = false;
};

} // namespace sightline
