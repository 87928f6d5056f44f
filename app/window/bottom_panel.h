#pragma once

#include "app/workspaces/workspace.h"

class QLabel;
class QStackedWidget;
class QTabBar;

namespace sightline {

/// The transport and the clock, over the pages of the active workspace.
class BottomPanel : public QWidget {
    Q_OBJECT
public:
    explicit BottomPanel(const QList<QAction*>& transport);

    /// Takes a page into its care, to be offered later.
    void adopt(QWidget* page);
    void setPages(std::vector<Page> pages, bool hasTransport);
    void showPage(const QWidget* page);
    void setClock(const QString& text);
    /// While this page is the current one, the panel folds down to its tabs, until one is clicked. It may be null.
    void setIdlePage(const QWidget* page);

signals:
    /// The panel should have this height again.
    void unfolded(int height);

private:
    void fold();

    const QWidget* m_idlePage = nullptr;
    bool m_isKeptOpen = false;
    int m_openHeight = 0;
    std::vector<Page> m_pages;
    QWidget* m_transport;
    QLabel* m_clock;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
};

} // namespace sightline
