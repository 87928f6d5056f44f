#include "app/workspaces/weapon/arsenal_table.h"
#include "app/workspaces/weapon/build_list.h"
#include "app/workspaces/weapon/weapon_figures.h"
#include "app/workspaces/weapon/weapon_mode.h"
#include "core/analysis/explain/explain_weapon.h"
#include "core/formats/tables/arsenal_sheet.h"
#include "core/model/attachments.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/text.h"
#include "widgets/plot/shots_to_kill_chart.h"
#include "widgets/theme/icons.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

namespace sightline {
namespace {

/// The table of all weapons, over where each needs how many shots and which is the quickest.
class ArsenalMode final : public WeaponMode {
public:
    ArsenalMode(WeaponSetup& shared, CommandList& commands)
        : WeaponMode(shared), m_table(new ArsenalTable{shared, ArsenalTable::Size::Full}),
          m_shotsChart(new ShotsToKillChart), m_bands(new ResultTable{tr("Best by range")}), m_ranges(new QLineEdit) {
        const auto figuresBy = [this](ChartData (*figures)(const Arsenal&)) {
            return setup().arsenal() ? figures(*setup().arsenal()) : ChartData{};
        };
        auto* shotsPanel = new ChartPanel{shared.open(), tr("Shots to kill"), m_shotsChart,
                                          [figuresBy] { return figuresBy(shotsToKillFigures); }};
        shotsPanel->setTitle(tr("Shots to kill by range  ·  green where none of its class is quicker"));
        setView(stacked(m_table, shotsPanel, 0.5));
        addPage(tr("Best by range"), m_bands);
        addPage(tr("Best build"), m_builds);
        m_bands->setColumns({{tr("class"), 130, Qt::AlignLeft},
                             {tr("from"), 90},
                             {tr("to"), 90},
                             {tr("time to kill"), 120},
                             {tr("quickest"), 0, Qt::AlignLeft}});
        m_bands->setEmptyText(tr("No weapon kills this target."));

        addScopes();
        m_ranges->setAccessibleName(tr("Ranges"));
        m_ranges->setFixedWidth(110);
        shareKeysWithDocument(m_ranges);
        addTool(plainLabel(tr("Ranges, m"), "dim"));
        addTool(m_ranges);
        addLine();
        addTool(commands.add({tr("Import CSV…"), "import", {}, tr("Weapons or recoil patterns, through a preview.")},
                             [this] { emit importWanted(); }));
        addTool(commands.add({tr("Export CSV…"), "export"}, [this, figuresBy] {
            exportFigures(setup().open(), *m_table, tr("Arsenal"), figuresBy(arsenalRows));
        }));

        connect(m_ranges, &QLineEdit::editingFinished, this, &ArsenalMode::takeRanges);
        connect(m_shotsChart, &ShotsToKillChart::chosen, &shared, &WeaponSetup::pick);
        connect(m_bands, &ResultTable::chosen, this, [this](std::size_t index) {
            const auto arsenal = setup().arsenal();
            const Arsenal::Band& band = arsenal->bands[index];
            setup().pick(arsenal->rows[band.best.front()].weapon.name, snapped((band.from + band.to) / 2, 0.1));
        });
    }

    void refresh() override { m_builds->refresh(); }

    void draw() override {
        offerScopes();
        QStringList ranges;
        for (const double range : setup().tableRanges())
            ranges << numberText(range);
        if (!m_ranges->isModified())
            m_ranges->setText(ranges.join(", "));

        const auto arsenal = setup().arsenal();
        m_table->showSetup();
        m_shotsChart->setArsenal(arsenal, setup().weaponName());
        m_bands->setRows(arsenal ? arsenal->bands.size() : 0, [arsenal](std::size_t index, std::size_t part) {
            const Arsenal::Band& band = arsenal->bands[index];
            QStringList best;
            for (const std::size_t row : band.best)
                best << qt(arsenal->rows[row].fitting);
            return std::array{ResultCell{qt(band.weaponClass), Tone::Dim}, ResultCell{numberText(band.from, 1) + " m"},
                              ResultCell{numberText(band.to, 1) + " m"},
                              ResultCell{QString::number(band.time, 'f', 3) + " s"},
                              ResultCell{best.join(", "), Tone::Good}}
                .at(part);
        });
    }

    [[nodiscard]] QString manualPage() const override { return "balance.md"; }

    [[nodiscard]] PanelContents contents() const override {
        return {.why = setup().analysis() ? explainKill(*setup().analysis()) : Explanation{},
                .whyPrompt = tr("Click a time to see why."),
                .hint = tr("Type in the selected cells: a value, *1.1 or +2  ·  Click a title: sort  ·  Right-click "
                           "one: more columns  · "
                           " Ctrl+C, Ctrl+V: to and from a spreadsheet  ·  Click a time: why")};
    }

private:
    void addScopes() {
        m_scope->setToolTip(
            tr("The weapons to compare. The outline's filter narrows them, and so does selecting several."));
        m_scope->setFixedWidth(130);
        addTool(m_scope);
        connect(m_scope, &QComboBox::activated, this, [this] {
            const QVariant chosen = m_scope->currentData();
            setup().setScope({chosen.toString().toStdString(), !chosen.isValid()});
        });

        auto* menu = new QMenu{m_table};
        auto* targets = new QAction{themedIcon("place-soldier"), tr("Targets"), this};
        targets->setToolTip(tr("Characters to stand side by side in the table."));
        targets->setMenu(menu);
        addTool(targets);
        connect(menu, &QMenu::aboutToShow, this, [this, menu] {
            menu->clear();
            for (const std::string& name : setup().document().characters.names()) {
                QAction* choice = menu->addAction(plainCaption(qt(name).simplified()), this,
                                                  [this, name](bool on) { setup().setBeside(name, on); });
                choice->setCheckable(true);
                choice->setChecked(name == setup().targetName() ||
                                   std::ranges::count(setup().otherTargets(), name) > 0);
                choice->setEnabled(name != setup().targetName());
            }
        });
    }

    void offerScopes() {
        m_scope->clear();
        m_scope->addItem(tr("all weapons"), QString{""});
        for (const std::string& weaponClass : weaponClasses(setup().document()))
            m_scope->addItem(qt(weaponClass), qt(weaponClass));
        if (setup().hasGroup())
            m_scope->addItem(tr("those selected"));
        const auto& [weaponClass, isSelection] = setup().scope();
        m_scope->setCurrentIndex(isSelection ? m_scope->count() - 1
                                             : m_scope->findData(qt(weaponClass), Qt::UserRole, Qt::MatchFixedString));
    }

    void takeRanges() {
        constexpr std::size_t mostRanges = 8;
        if (!m_ranges->isModified())
            return;
        m_ranges->setModified(false);
        // Where semicolons or spaces part the numbers, a comma inside one is its decimal mark.
        const QString typed = m_ranges->text().remove('m').trimmed();
        const QRegularExpression divergence{typed.contains(QRegularExpression{R"([;\s])"}) ? R"(,?[;\s]+)" : ","};
        std::vector<double> ranges;
        for (QString word : typed.split(divergence, Qt::SkipEmptyParts))
            ranges.push_back(parseNumber(word.replace(',', '.').toStdString()).value_or(-1));
        if (ranges.empty() || ranges.size() > mostRanges || std::ranges::min(ranges) < 0) {
            setup().open().refuse(tr("Give up to %1 ranges in metres, such as 10, 40, 80.").arg(mostRanges));
            redraw();
        } else {
            setup().setTableRanges(std::move(ranges));
        }
    }

    ArsenalTable* m_table;
    ShotsToKillChart* m_shotsChart;
    ResultTable* m_bands;
    QLineEdit* m_ranges;
    BuildList* m_builds = new BuildList{setup()};
    QComboBox* m_scope = new NoWheelComboBox{tr("Scope")};
};

} // namespace

std::unique_ptr<WeaponMode> makeArsenalMode(WeaponSetup& setup, CommandList& commands) {
    return std::make_unique<ArsenalMode>(setup, commands);
}

} // namespace sightline
