#pragma once

#include "app/commands/command_list.h"
#include "app/document/open_document.h"
#include "core/analysis/explain/explanation.h"
#include "core/edit/thing_edits.h"
#include "core/model/problems.h"
#include "widgets/common/notice.h"
#include "widgets/inspector/inspector.h"
#include "widgets/outline/outline_rows.h"

class QToolBar;

namespace sightline {

class Playhead;

/// A tab of the panel under the view.
struct Page {
    QString title;
    QWidget* widget = nullptr;
};

/// What the shared panels say about a workspace at its playhead.
struct PanelContents {
    Explanation why;
    QString whyPrompt; ///< What to click, while `why` is empty.
    std::vector<InfoRow> facts;
    QString clock;
    QString hint;                      ///< What the mouse will do.
    const QWidget* idlePage = nullptr; ///< A page that has nothing to show now, and so folds away.
};

/// Something other than things that can be selected in a view, such as cells. The Edit menu tries it first.
class SubSelection {
public:
    virtual ~SubSelection() = default;

    [[nodiscard]] virtual bool isEmpty() const = 0;
    /// For the clipboard.
    [[nodiscard]] virtual Value copy() const = 0;
    virtual void erase(const QString& label) = 0;
    /// False if the copy is not one of its own.
    virtual bool paste(const QString& label, const Value& copy) = 0;
};

/// One job's view, tools and results. The panels around it are shared, and ask it what to show.
class Workspace : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] QWidget* view() const { return m_view; }
    [[nodiscard]] QToolBar* toolBar() const { return m_toolBar; }
    [[nodiscard]] const CommandList& commands() const { return m_commands; }

    /// Whether a problem keeps it from having results.
    [[nodiscard]] bool isStopped() const { return !m_stopped->isHidden(); }

    /// Only the active workspace follows the document.
    void setActive(bool active);
    void update();

    /// Whether a thing is at home here.
    [[nodiscard]] virtual bool shows(const Path& thing) const = 0;
    /// The things in view. The inspector falls back on the first, and what is pasted goes into them.
    [[nodiscard]] virtual Selection subjects() const = 0;
    [[nodiscard]] virtual std::vector<OutlineRow> outline() const = 0;
    [[nodiscard]] virtual PanelContents contents() const = 0;
    [[nodiscard]] virtual std::vector<Page> pages() const = 0;
    /// Returns the file of the manual that F1 opens.
    [[nodiscard]] virtual QString manualPage() const = 0;
    /// The results in view, as checks without bounds, for pinning.
    [[nodiscard]] virtual std::vector<Check> results() const { return {}; }
    /// Brings into view what a check measures, beyond its thing being selected.
    virtual void showResult(const Check& /*check*/) {}
    /// Takes the words of the outline's filter.
    virtual void setFilter(const QString& /*words*/) {}
    /// Returns what takes the place of the outline, or null.
    [[nodiscard]] virtual QWidget* sidePanel() const { return nullptr; }
    /// Tools to keep at hand under the outline.
    [[nodiscard]] virtual QList<QAction*> palette() const { return {}; }
    /// Null if nothing here happens in time.
    [[nodiscard]] virtual Playhead* playhead() { return nullptr; }
    /// Null if only things can be selected here.
    [[nodiscard]] virtual SubSelection* subSelection() { return nullptr; }
    /// For Esc. False if there was no tool to put down.
    virtual bool putToolDown() { return false; }

signals:
    void outlineChanged();
    void contentsChanged();
    void pagesChanged();
    void pageWanted(QWidget* page);
    void importWanted();
    /// The selected thing's name should open for typing.
    void renameWanted();
    /// The actor should be shown in the machine debugger.
    void thinkerWanted(const sightline::Path& actor);
    /// It should be selected, in a workspace that shows it.
    void thingWanted(const sightline::Path& thing);

protected:
    Workspace(OpenDocument& document, QString title);

    /// Reads the document and the selection, and asks for the results that they need.
    virtual void refresh() = 0;
    /// Shows the results that there are, at the playhead.
    virtual void draw() = 0;
    /// Forgets what was in view, because another document has been opened.
    virtual void reset() = 0;
    /// Stops long work, because another workspace has become the active one.
    virtual void rest() {}

    void redraw();
    void setContent(QWidget* content);
    /// While it is empty its toolbar is off, and `invitation` takes the place of the content.
    void setEmpty(bool isEmpty, const Message& invitation);
    /// Says, over the content, why there are no results. The button runs `remedy`, or with none goes to the field.
    void setStoppedBy(const std::optional<Problem>& problem, QAction* remedy = nullptr);
    /// A command that adds things and selects them.
    QAction* addCreator(const QString& name, std::function<AddedThings(const Document&)> create);
    /// As addCreator, for a copy of the library's first thing of a top-level table.
    QAction* addStockCreator(const QString& name, const std::string& table);

    [[nodiscard]] OpenDocument& open() const { return m_open; }
    [[nodiscard]] const Document& document() const { return m_open.document(); }
    [[nodiscard]] CommandList& commandList() { return m_commands; }

private:
    OpenDocument& m_open;
    QString m_title;
    CommandList m_commands;
    QWidget* m_view;
    QWidget* m_content = nullptr;
    QToolBar* m_toolBar;
    Notice* m_empty;
    Notice* m_stopped;
    bool m_isActive = false;
};

/// A message whose button runs a command.
Message inviting(const QString& text, QAction* command);

} // namespace sightline
