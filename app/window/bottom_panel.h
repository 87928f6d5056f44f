#pragma once

#include "app/workspace/workspace.h"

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

private:
    std::vector<Page> m_pages;
    QWidget* m_transport;
    QLabel* m_clock;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
};

} // namespace sightline
