#pragma once

#include "core/model/problems.h"

#include <QFrame>

class QMenuBar;
class QTabBar;
class QToolButton;

namespace sightline {

struct CheckResult;

/// The menus, the workspaces' tabs, the counts of problems and checks, and the way into the command palette.
class TopBar : public QFrame {
    Q_OBJECT
public:
    explicit TopBar(const QStringList& workspaces);

    [[nodiscard]] QMenuBar& menus() const { return *m_menus; }
    /// None on the start page.
    void setWorkspace(std::optional<std::size_t> index);
    void setProblems(std::span<const Problem> problems);
    void setCheckResults(std::span<const CheckResult> checkResults);

signals:
    void workspaceChosen(std::size_t index);
    void problemsAsked();
    void checksAsked();
    void paletteAsked();

private:
    QMenuBar* m_menus;
    QTabBar* m_tabs;
    QToolButton* m_problems;
    QToolButton* m_checks;
};

} // namespace sightline
