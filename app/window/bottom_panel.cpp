#include "app/window/bottom_panel.h"

#include "widgets/common/controls.h"

#include <QStackedWidget>
#include <QTabBar>

namespace sightline {

BottomPanel::BottomPanel(const QList<QAction*>& transport)
    : m_transport(new QWidget), m_clock(yieldingLabel({}, "strong")), m_tabs(new QTabBar), m_stack(new QStackedWidget) {
    QHBoxLayout* buttons = row(m_transport, {0, 0, 12, 0}, 2);
    for (QAction* action : transport) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::TabFocus);
        button->setAutoRepeat(action->autoRepeat());
        if (action->menu()) {
            button->setPopupMode(QToolButton::InstantPopup);
            setRole(button, "menu");
        }
        buttons->addWidget(button);
    }
    m_clock->setAccessibleName(tr("Clock"));
    m_tabs->setObjectName("pageTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);

    QHBoxLayout* header = row(nullptr, {6, 0, 8, 2}, 0, {m_transport, {m_clock, 1}, m_tabs});
    column(this, {}, 0, {header, {m_stack, 1}});
    m_stack->setMinimumHeight(70); // Or the tallest page would take room from the view.

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        if (index >= 0)
            m_stack->setCurrentWidget(m_pages[static_cast<std::size_t>(index)].widget);
        fold();
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index == m_tabs->currentIndex() && m_stack->currentWidget() == m_idlePage)
            m_isKeptOpen = !m_isKeptOpen;
        fold();
    });
}

void BottomPanel::adopt(QWidget* page) {
    if (m_stack->indexOf(page) < 0)
        m_stack->addWidget(page);
}

void BottomPanel::setPages(std::vector<Page> pages, bool hasTransport) {
    const QWidget* shown = m_stack->currentWidget();
    while (m_tabs->count() > 0)
        m_tabs->removeTab(m_tabs->count() - 1);
    m_pages = std::move(pages);
    for (const Page& page : m_pages)
        m_tabs->addTab(page.title);
    if (const auto found = std::ranges::find(m_pages, shown, &Page::widget); found != m_pages.end())
        m_tabs->setCurrentIndex(static_cast<int>(found - m_pages.begin()));
    m_transport->setVisible(hasTransport);
}

void BottomPanel::showPage(const QWidget* page) {
    if (const auto found = std::ranges::find(m_pages, page, &Page::widget); found != m_pages.end())
        m_tabs->setCurrentIndex(static_cast<int>(found - m_pages.begin()));
    m_isKeptOpen = m_isKeptOpen || page == m_idlePage;
    fold();
}

void BottomPanel::setIdlePage(const QWidget* page) {
    if (std::exchange(m_idlePage, page) != page)
        m_isKeptOpen = false;
    fold();
}

void BottomPanel::fold() {
    const bool folds = m_idlePage && m_stack->currentWidget() == m_idlePage && !m_isKeptOpen;
    if (folds == m_stack->isHidden())
        return;
    if (folds)
        m_openHeight = isVisible() ? parentWidget()->height() : 0;
    m_stack->setHidden(folds);
    setMaximumHeight(folds ? layout()->itemAt(0)->sizeHint().height() : QWIDGETSIZE_MAX);
    if (!folds)
        emit unfolded(m_openHeight);
}

void BottomPanel::setClock(const QString& text) {
    m_clock->setText(text);
}

} // namespace sightline
