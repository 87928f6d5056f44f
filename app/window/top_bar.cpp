#include "app/window/top_bar.h"

#include "app/window/workbench.h"
#include "core/analysis/checks/check_results.h"
#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/theme/icons.h"

#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>

namespace sightline {

TopBar::TopBar(Workbench& workbench)
    : m_menus(new QMenuBar), m_tabs(new QTabBar), m_problems(textButton({}, "good")), m_checks(textButton({}, "good")),
      m_finder(new QPushButton) {
    setObjectName("topBar");
    m_tabs->setObjectName("workspaceTabs");
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    for (const auto& workspace : workbench.workspaces())
        m_tabs->addTab(workspace->title());
    m_problems->setAccessibleName(tr("Problem count"));

    m_checks->setAccessibleName(tr("Check count"));
    m_checks->hide();
    m_finder->setIcon(themedIcon("search", Tone::Dim));
    m_finder->setObjectName("finder");

    m_finder->setFocusPolicy(Qt::NoFocus);
    QLabel* key = plainLabel(QKeySequence{Qt::CTRL | Qt::Key_K}.toString(QKeySequence::NativeText), "dim");
    row(m_finder, {0, 0, 10, 0}, 0, {{key, 0, Qt::AlignRight}});

    QHBoxLayout* left = row(nullptr, {4, 0, 0, 0}, 0, {{m_menus, 1, Qt::AlignVCenter}});
    QHBoxLayout* right = row(nullptr, {0, 0, 10, 0}, 10, {flexibleSpace, m_checks, m_problems, m_finder});
    row(this, {}, 0, {{left, 1}, m_tabs, {right, 1}});

    const auto activate = [&workbench](int index) {
        if (index >= 0)
            workbench.activate(static_cast<std::size_t>(index));
    };
    connect(m_tabs, &QTabBar::tabBarClicked, &workbench, activate);
    connect(m_tabs, &QTabBar::currentChanged, &workbench, activate);
    connect(m_problems, &QToolButton::clicked, &workbench, &Workbench::showProblems);
    connect(m_checks, &QToolButton::clicked, &workbench, &Workbench::showChecks);
    connect(&workbench, &Workbench::problemsChanged, this, [this, &workbench] { setProblems(workbench.problems()); });
    connect(&workbench, &Workbench::checkResultsChanged, this,
            [this, &workbench] { setCheckResults(workbench.checkResults()); });
    connect(m_finder, &QPushButton::clicked, this, &TopBar::paletteAsked);
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
    // In a narrow window the counts need the room, or they would push the workspaces' tabs aside.
    const bool isNarrow = width() < 1460;
    m_finder->setText(isNarrow ? tr(" Find") : tr(" Find anything"));
    m_finder->setFixedWidth(isNarrow ? 124 : 190);
}

void TopBar::setWorkspace(std::optional<std::size_t> index) {
    const QSignalBlocker quiet{m_tabs};
    if (index)
        m_tabs->setCurrentIndex(static_cast<int>(*index));
    setRole(m_tabs, index ? "" : "dim");
    m_tabs->update();
    m_problems->setVisible(index.has_value());
    m_checks->setVisible(index && !m_checks->text().isEmpty());
}

void TopBar::setCheckResults(std::span<const CheckResult> checkResults) {
    const auto failures = static_cast<std::size_t>(std::ranges::count(checkResults, false, &CheckResult::passed));
    const QString passing =
        checkResults.size() == 1 ? tr("1 check passes") : tr("%1 checks pass").arg(checkResults.size());
    const QString failing = failures == 1 ? tr("1 check fails") : tr("%1 checks fail").arg(failures);
    m_checks->setText(checkResults.empty() ? QString{} : failures == 0 ? passing : failing);
    m_checks->setIcon(themedIcon(failures == 0 ? "pin" : "close", failures == 0 ? Tone::Good : Tone::Harm));
    setRole(m_checks, failures == 0 ? "good" : "error");
    m_checks->setVisible(!checkResults.empty() && !m_problems->isHidden());
}

void TopBar::setProblems(std::span<const Problem> problems) {
    const bool hasError = std::ranges::any_of(problems, &Problem::isError);
    m_problems->setText(problems.empty() ? tr("No problems")
                                         : qt(counted(problems.size(), hasError ? "problem" : "warning")));
    m_problems->setIcon(problems.empty() ? themedIcon("good", Tone::Good)
                                         : themedIcon("warning", hasError ? Tone::Harm : Tone::Reduced));
    setRole(m_problems, problems.empty() ? "good" : hasError ? "error" : "warning");
}

} // namespace sightline
