#include "app/workspaces/grid/compared_settings.h"

#include "core/model/schema/enum_words.h"
#include "widgets/common/controls.h"
#include "widgets/common/edit_sink.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

QString shownWord(auto choice) {
    return qt(wordFor(choice)).replace('_', ' ');
}

template <class Choice>
QComboBox* choiceOf(const QString& name, Choice last) {
    auto* list = new NoWheelComboBox{name};
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list->setToolTip(name);
    for (int choice = 0; choice <= static_cast<int>(last); ++choice)
        list->addItem(shownWord(static_cast<Choice>(choice)));
    return list;
}

} // namespace

ComparedSettings::ComparedSettings(EditSink& sink)
    : m_heuristicChoice(choiceOf(tr("Other heuristic"), Heuristic::None)),
      m_ruleChoice(choiceOf(tr("Other diagonal rule"), DiagonalRule::Always)) {
    m_weightBox = addNumber(sink, tr("Other weight"), m_weight, 0);
    m_diagonalBox = addNumber(sink, tr("Other diagonal cost"), m_diagonal, 1e-6);
    QToolButton* adopt = textButton(tr("Use these"), "link");
    QHBoxLayout* layout = row(this, {18, 8, 8, 0}, 8);
    layout->addStretch();
    for (const auto& [label, control] :
         std::initializer_list<std::pair<QString, QWidget*>>{{tr("On the right: heuristic"), m_heuristicChoice},
                                                             {tr("weight"), m_weightBox},
                                                             {tr("diagonal"), m_diagonalBox}}) {
        layout->addWidget(plainLabel(label, "dim"));
        layout->addWidget(control);
    }
    layout->addWidget(m_ruleChoice);
    layout->addWidget(adopt);
    hide();
    connect(adopt, &QToolButton::clicked, this, &ComparedSettings::adopted);
    connect(m_heuristicChoice, &QComboBox::activated, this, [this](int choice) {
        m_heuristic = static_cast<Heuristic>(choice);
        emit changed();
    });
    connect(m_ruleChoice, &QComboBox::activated, this, [this](int choice) {
        m_rule = static_cast<DiagonalRule>(choice);
        emit changed();
    });
}

void ComparedSettings::begin(const Grid& grid) {
    m_heuristic = grid.heuristic == Heuristic::Tight ? Heuristic::None : Heuristic::Tight;
    m_rule.reset();
    m_weight = m_diagonal = std::nullopt;
}

Grid ComparedSettings::apply(Grid grid) {
    grid.heuristic = m_heuristic.value_or(grid.heuristic);
    grid.diagonals = m_rule.value_or(grid.diagonals);
    grid.weight = m_weight.value_or(grid.weight);
    grid.costs.diagonal = m_diagonal.value_or(grid.costs.diagonal);
    m_heuristicChoice->setCurrentIndex(static_cast<int>(grid.heuristic));
    m_ruleChoice->setCurrentIndex(static_cast<int>(grid.diagonals));
    m_weightBox->setNumber(grid.weight);
    m_diagonalBox->setNumber(grid.costs.diagonal);
    return grid;
}

NumberBox* ComparedSettings::addNumber(EditSink& sink, const QString& name, std::optional<double>& setting,
                                       double least) {
    constexpr double most = 1e6;
    auto* box = new NumberBox{name, 1, {}};
    box->setFixedWidth(78);
    box->setStep(0.1);
    connect(box, &NumberBox::misread, this, [&sink](const QString& reason) { sink.refuse(reason); });
    connect(box, &NumberBox::entered, this, [this, &setting, least](int /*part*/, double number) {
        setting = std::clamp(number, least, +most);
        emit changed();
    });
    return box;
}

QString settingsTitle(const Grid& grid) {
    return QObject::tr("%1%2  ·  diagonal %3, %4")
        .arg(shownWord(grid.heuristic), grid.weight == 1 ? "" : " × " + numberText(grid.weight),
             numberText(grid.costs.diagonal), shownWord(grid.diagonals));
}

} // namespace sightline
