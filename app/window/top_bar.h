#pragma once

#include "core/model/problems.h"

#include <QFrame>

class QMenuBar;
class QPushButton;
class QTabBar;
class QToolButton;

namespace sightline {

class Workbench;
struct CheckResult;

/// The menus, the workspaces' tabs, the counts of problems and checks, and the way into the command palette.
class TopBar : public QFrame {
    Q_OBJECT
public:
    explicit TopBar(Workbench& workbench);

    [[nodiscard]] QMenuBar& menus() const { return *m_menus; }
    /// None on the start page.
    void setWorkspace(std::optional<std::size_t> index);

signals:
    void paletteAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void setProblems(std::span<const Problem> problems);
    void setCheckResults(std::span<const CheckResult> checkResults);

    QMenuBar* m_menus;
    QTabBar* m_tabs;
    QToolButton* m_problems;
    QToolButton* m_checks;
    QPushButton* m_finder;
};

} // namespace sightline
