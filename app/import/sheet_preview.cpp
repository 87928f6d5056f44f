#include "app/import/sheet_preview.h"

#include "app/document/open_document.h"
#include "core/analysis/explain/explain_weapon.h"
#include "core/base/text.h"
#include "core/edit/recoil_edits.h"
#include "core/formats/tables/units.h"
#include "core/formats/tables/weapon_cells.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <fmt/format.h>

namespace sightline {
namespace {

struct ColumnUseChoice {
    QString name;
    ColumnUse use;
};

std::vector<ColumnUseChoice> usesFor(const std::string& title) {
    using enum ColumnUse::Kind;
    std::vector<ColumnUseChoice> uses{{QObject::tr("leave out"), {Ignored}},
                                      {QObject::tr("Keep as my own column"), {Own, title.empty() ? "untitled" : title}},
                                      {QObject::tr("Name"), {Name}},
                                      {QObject::tr("Shots a second"), {ShotsPerSecond}},
                                      {QObject::tr("Seconds between shots"), {SecondsBetweenShots}},
                                      {QObject::tr("Damage from this range"), {BandStart}},
                                      {QObject::tr("Head damage"), {PartDamage, "head"}},
                                      {QObject::tr("Arm damage"), {PartDamage, "arm"}},
                                      {QObject::tr("Leg damage"), {PartDamage, "leg"}},
                                      {QObject::tr("Head multiplier"), {PartMultiplier, "head"}},
                                      {QObject::tr("Arm multiplier"), {PartMultiplier, "arm"}},
                                      {QObject::tr("Leg multiplier"), {PartMultiplier, "leg"}},
                                      {QObject::tr("Recoil: shot"), {Shot}},
                                      {QObject::tr("Recoil: yaw"), {Yaw}},
                                      {QObject::tr("Recoil: pitch"), {Pitch}}};
    if (const auto distance = distanceInTitle(title))
        uses.push_back(
            {QObject::tr("Damage at %1 m").arg(numberText(*distance)), {.kind = DamageAt, .distance = *distance}});
    for (const WeaponField& field : weaponFields())
        uses.push_back({qt(field.label), {Field, field.key}});
    return uses;
}

QWidget* labelled(std::initializer_list<std::pair<QString, QWidget*>> controls) {
    auto* group = new QWidget;
    QHBoxLayout* layout = row(group, {0, 0, 14, 0}, 8);
    for (const auto& [label, control] : controls) {
        control->setAccessibleName(label);
        layout->addWidget(plainLabel(label, "dim"));
        layout->addWidget(control);
    }
    return group;
}

} // namespace

SheetPreview::SheetPreview(OpenDocument& document)
    : ImportPreview(document, tr("Import preview")), m_open(document), m_cells(new QTableWidget),
      m_weapon(new QLineEdit), m_meaning(new QComboBox), m_pitch(new QComboBox),
      m_unit(new NumberBox{tr("One unit is"), 1, "°"}), m_result(new ResultTable{tr("Weapons to import")}) {
    m_cells->setAccessibleName(tr("Cells"));
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cells->setShowGrid(false);
    m_cells->setTabKeyNavigation(false); // Or Tab would never leave it.
    m_cells->horizontalHeader()->setDefaultSectionSize(136);
    m_cells->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_cells->verticalHeader()->setDefaultSectionSize(24);
    auto* asMap = new QPushButton{tr("It is a map")};

    QLabel* heading = plainLabel(tr("WHAT IT WILL GIVE"), "heading");
    layOut(column(nullptr, {}, 8, {{m_cells, 5}, optionsRow(), heading, {m_result, 4}}), asMap);
    connect(asMap, &QPushButton::clicked, this, &QWidget::hide);
    connect(asMap, &QPushButton::clicked, this, &SheetPreview::mapWanted);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this] {
        if (isVisible())
            review();
    });
}

void SheetPreview::begin(Sheet sheet, const QString& fileName, const std::string& weapon) {
    m_sheet = std::move(sheet);
    m_mapping = guessedMapping(m_sheet, weapon);
    m_fileName = fileName;
    m_weapon->setText(qt(weapon));
    m_meaning->setCurrentIndex(m_mapping.isPositions ? 1 : 0);
    m_pitch->setCurrentIndex(0);
    listCells();
    review();
    present(tr("Import %1: say what each column is").arg(fileName));
}

QWidget* SheetPreview::optionsRow() {
    m_meaning->addItems({tr("kicks"), tr("positions")});
    m_pitch->addItems({tr("up"), tr("down")});
    m_weapon->setFixedWidth(130);
    m_unit->setFixedWidth(80);
    m_unit->setStep(0.001);
    m_nameOption = labelled({{tr("For the weapon"), m_weapon}});
    m_recoilOptions =
        labelled({{tr("Rows are"), m_meaning}, {tr("Pitch counts"), m_pitch}, {tr("One unit is"), m_unit}});
    auto* options = new QWidget;
    row(options, {}, 0, {m_nameOption, m_recoilOptions, flexibleSpace});

    connect(m_weapon, &QLineEdit::textEdited, this, &SheetPreview::review);
    connect(m_meaning, &QComboBox::activated, this, &SheetPreview::review);
    connect(m_pitch, &QComboBox::activated, this, &SheetPreview::review);
    connect(m_unit, &NumberBox::misread, &m_open, &OpenDocument::refuse);
    connect(m_unit, &NumberBox::entered, this, [this](int /*part*/, double degrees) {
        m_mapping.degreesPerUnit = degrees;
        review();
    });
    return options;
}

void SheetPreview::listCells() {
    constexpr std::size_t mostRows = 50;
    const auto rows = std::span{m_sheet.rows}.first(std::min(m_sheet.rows.size(), mostRows));
    m_cells->setRowCount(0);
    m_cells->setRowCount(static_cast<int>(rows.size()) + 1);
    m_cells->setColumnCount(static_cast<int>(m_sheet.titles.size()));
    m_cells->setRowHeight(0, 28);
    m_cells->setVerticalHeaderItem(0, new QTableWidgetItem);
    for (int line = 1; const Sheet::Row& each : rows) {
        m_cells->setVerticalHeaderItem(line, new QTableWidgetItem{QString::number(each.number)});
        for (int section = 0; const std::string& cell : each.cells)
            m_cells->setItem(line, section++, new QTableWidgetItem{qt(cell).simplified()});
        ++line;
    }
    for (std::size_t index = 0; index < m_sheet.titles.size(); ++index) {
        const std::vector<ColumnUseChoice> uses = usesFor(m_sheet.titles[index]);
        auto* choice = new NoWheelComboBox{tr("Column %1").arg(index + 1)};
        for (const ColumnUseChoice& offer : uses)
            choice->addItem(offer.name);
        choice->setMaxVisibleItems(20);
        choice->view()->setMinimumWidth(260);
        const ColumnUse guessed = m_mapping.columns[index].isLeftOut() ? ColumnUse{} : m_mapping.columns[index];
        choice->setCurrentIndex(
            static_cast<int>(std::ranges::find(uses, guessed, &ColumnUseChoice::use) - uses.begin()));
        connect(choice, &QComboBox::activated, this, [this, index, uses](int chosen) {
            // What one column is said to be, another no longer is.
            const ColumnUse& use = uses[static_cast<std::size_t>(chosen)].use;
            if (const auto other = m_mapping.columnOf(use); other && other != index) {
                m_mapping.columns[*other] = {};
                static_cast<QComboBox*>(m_cells->cellWidget(0, static_cast<int>(*other)))->setCurrentIndex(0);
            }
            m_mapping.columns[index] = use;
            review();
        });
        m_cells->setHorizontalHeaderItem(static_cast<int>(index),
                                         new QTableWidgetItem{qt(m_sheet.titles[index]).simplified()});
        m_cells->setCellWidget(0, static_cast<int>(index), choice);
    }
}

void SheetPreview::review() {
    m_mapping.weapon = m_weapon->text().trimmed().toStdString();
    m_mapping.isPositions = m_meaning->currentIndex() == 1;
    m_mapping.isPitchDown = m_pitch->currentIndex() == 1;
    m_unit->setNumber(m_mapping.degreesPerUnit);
    m_nameOption->setVisible(!m_mapping.columnOf({ColumnUse::Kind::Name}));
    m_recoilOptions->setVisible(m_mapping.hasRecoil());
    for (int section = 0; const ColumnUse& use : m_mapping.columns) {
        for (int line = 1; line < m_cells->rowCount(); ++line)
            m_cells->item(line, section)->setForeground(use.isLeftOut() ? faded(theme().dim, 0.6) : theme().text);
        ++section;
    }

    const auto result = withSheet(m_open.document(), m_sheet, m_mapping);
    listResult(result ? &*result : nullptr);
    if (!result)
        return showRefusal(result.error().in(m_fileName.toStdString()));
    std::vector<std::string> warnings = result->warnings;
    // The table above shows which columns are left out, so only the doubts need words.
    for (const std::size_t column : std::views::iota(std::size_t{0}, m_sheet.titles.size()))
        if (const std::string doubt = doubtAbout(m_sheet.titles[column]);
            !doubt.empty() && m_mapping.columns[column] == ColumnUse{})
            warnings.push_back(fmt::format("say what {} is: {}", quote(m_sheet.titles[column]), doubt));
    showOutcome(tr("Adds %1 and changes %2.")
                    .arg(qt(counted(result->newCount, "weapon")))
                    .arg(result->added.things.size() - result->newCount),
                warnings);
}

void SheetPreview::listResult(const ImportedWeapons* result) {
    m_result->setColumns({{tr("weapon"), 150, Qt::AlignLeft},
                          {tr("rpm"), 70},
                          {tr("magazine"), 90},
                          {tr("pellets"), 70},
                          {tr("damage @ metres"), 0, Qt::AlignLeft},
                          {tr("recoil"), 230, Qt::AlignLeft}});
    m_result->setEmptyText(tr("Nothing, until what is said below is put right."));
    const AddedThings added = result ? result->added : AddedThings{};
    m_result->setRows(added.things.size(), [added](std::size_t index, std::size_t part) {
        const std::string& name = added.things[index].name();
        const std::vector<Vec2> holes = holesOf(added.document.weapons.at(name).recoil);
        const auto field = [&](const char* key) { return qt(cellOf(added.document, name, *weaponField(key))); };
        return ResultCell{std::array{
            qt(name), field("rpm"), field("magazine"), field("pellets"), field("damage"),
            holes.size() > 1
                ? tr("%1 holes, up to %2").arg(holes.size()).arg(qt(anglesText(holes.back())))
                : QString{}}.at(part)};
    });
}

void SheetPreview::accept() {
    finishTyping();
    const auto result = withSheet(m_open.document(), m_sheet, m_mapping);
    if (!result)
        return;
    hide();
    m_open.apply(tr("Import %1").arg(m_fileName), result->added.document);
    emit imported(result->added.things.front());
}

} // namespace sightline
