#include "app/workspaces/workspace.h"

#include "app/document/library.h"
#include "core/model/things/thing_names.h"
#include "widgets/common/text.h"

#include <QGridLayout>
#include <QToolBar>

namespace sightline {

Workspace::Workspace(OpenDocument& document, QString title)
    : m_open(document), m_title(std::move(title)), m_view(new QFrame), m_toolBar(new QToolBar),
      m_empty(new Notice{Notice::Look::Centered}), m_stopped(new Notice{Notice::Look::Bar}) {
    m_view->setObjectName("stage");
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize({16, 16});
    connect(&document, &OpenDocument::loaded, this, &Workspace::reset);
    connect(&document, &OpenDocument::changed, this, &Workspace::update);
}

void Workspace::setActive(bool active) {
    m_isActive = active;
    active ? update() : rest();
}

void Workspace::update() {
    if (!m_isActive)
        return;
    // Moving a playhead redraws, and that must wait until all of the workspace has caught up with the document.
    m_isActive = false;
    refresh();
    m_isActive = true;
    redraw();
    emit outlineChanged();
}

void Workspace::redraw() {
    if (!m_isActive)
        return;
    draw();
    emit contentsChanged();
}

void Workspace::setContent(QWidget* content) {
    m_content = content;
    // They share one cell, so that a notice never shifts the view under the mouse.
    auto* layers = new QGridLayout{m_view};
    layers->setContentsMargins({});
    layers->addWidget(content, 0, 0);
    layers->addWidget(m_empty, 0, 0);
    layers->addWidget(m_stopped, 0, 0, Qt::AlignTop);
    m_view->setFocusProxy(content);
}

void Workspace::setEmpty(bool isEmpty, const Message& invitation) {
    m_content->setVisible(!isEmpty);
    m_toolBar->setEnabled(!isEmpty);
    m_empty->setMessage(isEmpty ? std::optional{invitation} : std::nullopt);
}

void Workspace::setStoppedBy(const std::optional<Problem>& problem, QAction* remedy) {
    if (!problem) {
        m_stopped->setMessage({});
        return;
    }
    const QString text =
        tr("No results until this is fixed. In %1: %2").arg(qt(placeOf(document(), problem->path)), qt(problem->cause));
    Message message = remedy ? inviting(text, remedy)
                             : Message{text, tr("Go to it"), [this, field = problem->path] { m_open.reveal(field); }};
    message.isError = true;
    m_stopped->setMessage(std::move(message));
}

QAction* Workspace::addCreator(const QString& name, std::function<AddedThings(const Document&)> create) {
    return m_commands.add({name, "add"}, [this, name, create = std::move(create)] {
        auto [edited, things] = create(document());
        m_open.apply(name, {std::move(edited), std::move(things)});
    });
}

QAction* Workspace::addStockCreator(const QString& name, const std::string& table) {
    return addCreator(name, [table](const Document& before) { return withStock(before, table); });
}

Message inviting(const QString& text, QAction* command) {
    return {text, command->text(), [command] { command->trigger(); }};
}

} // namespace sightline
