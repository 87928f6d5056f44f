#pragma once

#include "widgets/common/edit_sink.h"
#include "widgets/outline/outline_rows.h"

#include <QSet>
#include <QWidget>

#include <map>

class QLineEdit;
class QListView;
class QMenu;

namespace sightline {

class ToolPalette;

/// The things of a workspace, to search, select and rename.
class Outline : public QWidget {
    Q_OBJECT

public:
    explicit Outline(EditSink& sink);

    /// Also shows the sink's selection.
    void setRows(std::vector<OutlineRow> rows);
    [[nodiscard]] std::size_t rowCount() const { return m_rows.size(); }
    /// Fills the palette under the list.
    void setTools(const QList<QAction*>& tools);
    void setContextActions(const QList<QAction*>& actions);
    /// Starts to rename the selected thing in place. False if it is not listed.
    bool beginRename();

signals:
    void filterChanged(const QString& words);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    /// Its thing, or those in its folder.
    [[nodiscard]] Selection thingsOf(const OutlineRow& item) const;
    /// Those with a selected thing in them, and whether all of their things are.
    [[nodiscard]] std::map<QString, bool> selectedFolders() const;
    void editObjects(const QString& label, const OutlineRow& item, const std::function<void(SceneObject&)>& edit);
    void rename(const OutlineRow& item, const QString& name);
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
    ToolPalette* m_palette;
    QSet<QString> m_openFolders;
    Selection m_selectionSeen;
    bool m_updating = false;
};

} // namespace sightline
