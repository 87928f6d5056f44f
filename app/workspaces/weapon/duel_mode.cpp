#include "app/document/exports.h"
#include "app/workspaces/weapon/character_choice.h"
#include "app/workspaces/weapon/weapon_mode.h"
#include "core/analysis/explain/explain_duel.h"
#include "core/formats/tables/arsenal_sheet.h"
#include "core/model/attachments.h"
#include "widgets/common/controls.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/plot/line_plot.h"
#include "widgets/theme/theme.h"

#include <set>

namespace sightline {
namespace {

constexpr std::size_t mostInMatrix = 24;
constexpr std::array outcomes{Duel::Outcome::First, Duel::Outcome::Second, Duel::Outcome::Both, Duel::Outcome::Neither};
constexpr std::array outcomeTones{Tone::Good, Tone::Harm, Tone::Reduced, Tone::Dim};

QString percentOf(const DuelTable::Row& row, Duel::Outcome outcome) {
    return numberText(row.shareOf(outcome) * 100, 0) + "%";
}

QString nameOfOutcome(Duel::Outcome outcome) {
    return std::array{QObject::tr("win"), QObject::tr("lose"), QObject::tr("trade"), QObject::tr("neither")}.at(
        static_cast<std::size_t>(outcome));
}

/// Duels that are fought for a few seeds first, and then for more, so that their results fill in.
class GrowingDuels {
public:
    GrowingDuels(OpenDocument& open, std::function<void()> arrived)
        : m_table(
              open,
              [](const DuelTable::Setup& setup, const DuelTable* earlier, const JobContext& job) {
                  return DuelTable::of(setup, earlier, job);
              },
              [this, arrived = std::move(arrived)] {
                  if (const DuelTable::Setup& done = m_table.now()->setup;
                      !m_table.now()->fault && done == m_setup && done.runs < DuelTable::usualRuns) {
                      m_setup.runs = std::min(done.runs * 5, DuelTable::usualRuns);
                      m_table.request(m_setup);
                  }
                  arrived();
              }) {}

    void request(const Document& document, std::vector<Duel> duels) {
        constexpr int firstRuns = 4;
        Document arms = Duel::armsOf(document);
        if (arms != m_setup.document || duels != m_setup.duels)
            m_setup = {std::move(arms), std::move(duels), firstRuns};
        m_table.request(m_setup);
    }
    void rest() { m_table.abandonIfBusy(); }
    [[nodiscard]] const std::shared_ptr<const DuelTable>& now() const { return m_table.now(); }

private:
    DuelTable::Setup m_setup;
    LiveResult<DuelTable::Setup, DuelTable> m_table;
};

/// The weapon against one rival by range, beside every pair of its class at one range.
class DuelMode final : public WeaponMode {
public:
    DuelMode(WeaponSetup& shared, CommandList& commands)
        : WeaponMode(shared), m_pair(shared.open(), [this] { redraw(); }),
          m_pairs(shared.open(), [this] { redraw(); }) {
        layOut();
        m_rivals->setFixedWidth(190);
        m_characters->setFixedWidth(140);
        m_characters->setToolTip(tr("Who both of them are: their body, their reaction and their aim."));
        addTool(m_rivals);
        addTool(m_characters);
        addRangeSlider();
        addLine();
        addTool(
            commands.add({tr("Watch a fight"), "play", {}, tr("Open one that ends in the usual way in the debugger.")},
                         [this] { watch(rowAt(setup().range())); }));

        connect(m_rivals, &QComboBox::activated, this, [this] {
            m_rival = m_rivals->currentData().toString().toStdString();
            update();
        });
        connect(m_characters, &QComboBox::activated, this, [this] {
            setup().open().select({Path{"characters", takeCharacter(*m_characters, setup().open())}});
        });
        connect(m_plot, &LinePlot::chosen, &shared, &WeaponSetup::setRange);
        connect(m_matrix, &ResultTable::chosen, this, &DuelMode::choosePair);
        connect(m_matrix, &ResultTable::doubleClicked, this, [this](const QModelIndex& cell) {
            if (m_pairs.now() && cell.column() > 0)
                watch(m_pairs.now()->find(m_weapons[static_cast<std::size_t>(cell.row())],
                                          m_weapons[static_cast<std::size_t>(cell.column() - 1)], setup().range()));
        });
        connect(m_byRange, &ResultTable::chosen, this, [this](std::size_t index, std::size_t part) {
            const DuelTable::Row row = m_pair.now()->rows[index];
            part == 0 ? setup().setRange(row.duel.distance) : watch(row, outcomes.at(part - 1));
        });
    }

    void refresh() override {
        const Document& document = setup().document();
        m_weapons = classmates();
        if (!fittedWeapon(document, m_rival)) {
            const auto other = std::ranges::find_if(
                m_weapons, [this](const std::string& name) { return name != setup().weaponName(); });
            m_rival = other == m_weapons.end() ? setup().weaponName() : *other;
        }
        std::set<double> ranges{setup().range()};
        for (const double share : {0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0})
            ranges.insert(
                snapped(share * std::min(setup().farthest(), std::max(setup().target().sightRange, 100.0)), 1));
        addBreakpoints(ranges);
        std::vector<Duel> duels;
        duels.reserve(ranges.size());
        for (const double range : ranges)
            duels.push_back({{setup().fitting(), m_rival}, setup().targetName(), range});
        m_pair.request(document, std::move(duels));
        m_pairs.request(document, duelsAmong(m_weapons, setup().targetName(), std::array{setup().range()}));
    }

    void rest() override {
        m_pair.rest();
        m_pairs.rest();
    }

    /// Another weapon gets a rival of its own class, unless it was chosen with one.
    void reset() override { m_rival = std::exchange(m_chosenRival, {}); }

    void draw() override {
        m_rivals->clear();
        for (const std::string& name : setup().document().weapons.names())
            m_rivals->addItem(tr("against %1").arg(qt(name)), qt(name));
        if (m_rivals->findData(qt(m_rival)) < 0)
            m_rivals->addItem(tr("against %1").arg(qt(m_rival)), qt(m_rival));
        m_rivals->setCurrentIndex(m_rivals->findData(qt(m_rival)));
        m_characters->clear();
        offerCharacters(*m_characters, setup().document(), tr("both as %1"));
        m_characters->setPlaceholderText(tr("with perfect aim"));
        m_characters->setCurrentIndex(m_characters->findData(qt(setup().targetName())));
        drawPair();
        drawMatrix();
    }

    [[nodiscard]] QString manualPage() const override { return "balance.md"; }

    [[nodiscard]] PanelContents contents() const override {
        const auto row = rowAt(setup().range());
        return {.why = row ? explainDuel(m_pair.now()->setup.document, *row) : Explanation{},
                .whyPrompt = tr("The reasons come once the duels have been fought."),
                .hint = tr("Click a pair to plot it  ·  Double-click it, or click a share below, to watch one of those "
                           "fights  ·  Click the plot: set the range")};
    }

    [[nodiscard]] std::vector<Check> results() const override {
        if (m_rival.empty())
            return {};
        return {{.measure = Measure::Duel,
                 .weapon = setup().fitting(),
                 .of = setup().targetName(),
                 .target = m_rival,
                 .distance = setup().range()}};
    }

    bool showResult(const Check& check) override {
        if (check.measure == Measure::Duel)
            m_rival = check.target;
        return check.measure == Measure::Duel;
    }

private:
    void layOut() {
        const auto figuresOf = [](const GrowingDuels& duels) {
            ChartData rows{{"weapon", "against", "range_m", "win", "lose", "trade", "neither"}};
            for (const DuelTable::Row& row : duels.now() ? duels.now()->rows : std::vector<DuelTable::Row>{}) {
                rows.push_back({row.duel.weapons[0], row.duel.weapons[1], plainNumber(row.duel.distance)});
                for (const Duel::Outcome outcome : outcomes)
                    rows.back().push_back(plainNumber(row.shareOf(outcome)));
            }
            return rows;
        };
        m_plotPanel = new ChartPanel{setup().open(), tr("Duels by range"), m_plot,
                                     [this, figuresOf] { return figuresOf(m_pair); }};
        m_matrixPanel = new ChartPanel{setup().open(), tr("Duels of a class"), m_matrix,
                                       [this, figuresOf] { return figuresOf(m_pairs); }};
        m_matrix->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
        setView(stacked(m_plotPanel, m_matrixPanel, 0.54));
        addPage(tr("By range"), m_byRange);
        std::vector<ResultTable::Column> columns{{tr("range"), 100}};
        for (const Duel::Outcome outcome : outcomes)
            columns.push_back({nameOfOutcome(outcome), 120});
        m_byRange->setColumns(std::move(columns));
    }

    /// Returns those in scope that are of the weapon's class, or of any class if the scope is a selection.
    [[nodiscard]] std::vector<std::string> classmates() const {

        std::vector<std::string> names;
        for (const auto& each : setup().document().weapons)
            if (setup().isInScope(each) &&
                (setup().scope().isSelection || isOfClass(each.value, setup().weapon().weaponClass)) &&
                !problemStopping(setup().document(), {"weapons", each.name}) &&
                (names.size() < mostInMatrix || each.name == setup().weaponName()))
                names.push_back(each.name);
        return names;
    }

    /// The odds jump where either needs another shot, so the plot gets a point on each side of the first few.
    void addBreakpoints(std::set<double>& ranges) const {
        constexpr std::size_t most = 3;
        const auto arsenal = setup().arsenal();
        for (const Arsenal::Row& row : arsenal ? std::span{arsenal->rows} : std::span<const Arsenal::Row>{})
            if (row.weapon.name == setup().weaponName() || row.weapon.name == m_rival)
                for (const KillStep& step : row.steps | std::views::drop(1) | std::views::take(most))
                    if (step.distance > *ranges.begin() && step.distance < *ranges.rbegin())
                        ranges.insert({snapped(step.distance - 0.5, 0.5), snapped(step.distance + 1, 0.5)});
    }

    [[nodiscard]] std::optional<DuelTable::Row> rowAt(double range) const {
        return m_pair.now() ? m_pair.now()->find(setup().fitting(), m_rival, range) : std::nullopt;
    }

    void choosePair(std::size_t row, std::size_t column) {
        const std::string weapon = m_weapons[row];
        if (column > 0)
            m_rival = m_weapons[column - 1];
        m_chosenRival = m_rival;
        setup().pick(weapon, {});
        m_chosenRival.clear();
    }

    void drawPair() {
        const auto table = m_pair.now();
        const bool hasRows =
            table && !table->fault && table->rows.front().duel.weapons == std::array{setup().fitting(), m_rival};
        m_byRange->setEmptyText(table && table->fault ? tr("No results: %1").arg(sentenceOf(table->fault->cause))
                                                      : tr("Fighting…"));
        m_byRange->setRows(hasRows ? table->rows.size() : 0,
                           [table](std::size_t index, std::size_t part) -> ResultCell {
                               const DuelTable::Row& row = table->rows[index];
                               if (part == 0)
                                   return {numberText(row.duel.distance, 1) + " m"};
                               return {percentOf(row, outcomes.at(part - 1)),
                                       row.shareOf(outcomes.at(part - 1)) > 0 ? outcomeTones.at(part - 1) : Tone::Dim};
                           });
        if (!hasRows) {
            m_plotPanel->setTitle(table && table->fault ? tr("Duels by range") : tr("Fighting…"));
            return m_plot->setContent({});
        }
        const auto& [first, second] = table->rows.front().duel.weapons;
        m_plotPanel->setTitle(
            tr("%1 against %2  ·  %3 duels at each range").arg(qt(first), qt(second)).arg(table->setup.runs));
        LinePlot::Content plot{.across = {0, table->rows.back().duel.distance},
                               .upright = Vec2{-3, 112},
                               .marker = setup().range(),
                               .acrossUnit = "m",
                               .uprightUnit = "%"};
        for (std::size_t index = 0; index < outcomes.size(); ++index) {
            PlotTrace trace{nameOfOutcome(outcomes[index]),
                            theme().of(outcomeTones[index]),
                            {},
                            index < 2 ? PlotTrace::Look::Main : PlotTrace::Look::Dashed};
            for (const DuelTable::Row& row : table->rows)
                trace.points.emplace_back(row.duel.distance, row.shareOf(outcomes[index]) * 100);
            if (index < 3 || std::ranges::any_of(trace.points, [](Vec2 point) { return point.y > 0; }))
                plot.traces.push_back(std::move(trace));
        }
        plot.read = [table](double range) {
            const DuelTable::Row& row = *std::ranges::min_element(
                table->rows, {}, [&](const DuelTable::Row& each) { return std::abs(each.duel.distance - range); });
            return LinePlot::Readout{row.shareOf(Duel::Outcome::First) * 100,
                                     tr("at %1 m: win %2, lose %3, trade %4")
                                         .arg(numberText(row.duel.distance, 1), percentOf(row, Duel::Outcome::First),
                                              percentOf(row, Duel::Outcome::Second),
                                              percentOf(row, Duel::Outcome::Both))};
        };
        m_plot->setContent(std::move(plot));
    }

    void drawMatrix() {
        const QString weaponClass = setup().scope().isSelection ? "" : qt(setup().weapon().weaponClass);
        m_matrixPanel->setTitle(
            (weaponClass.isEmpty() ? "" : weaponClass + ": ") +
            tr("how often each row beats each column, at %1 m").arg(numberText(setup().range(), 1)) +
            (setup().attachments().empty() ? "" : tr("  ·  without attachments")) +
            (m_weapons.size() >= mostInMatrix ? tr("  ·  the first %1; filter for others").arg(mostInMatrix) : ""));
        m_matrix->setEmptyText(tr("Give other weapons this one's class, or select several, to see every pair."));
        // New columns would end a double-click that is under way.
        if (std::exchange(m_columnWeapons, m_weapons) != m_weapons) {
            std::vector<ResultTable::Column> columns{{{}, 150, Qt::AlignLeft}};
            for (const std::string& weapon : m_weapons)
                columns.push_back(
                    {qt(weapon).simplified(),
                     m_weapons.size() <= 5
                         ? 0
                         : std::clamp(m_matrix->fontMetrics().horizontalAdvance(qt(weapon)) + 24, 64, 130),
                     Qt::AlignHCenter});
            m_matrix->setColumns(std::move(columns));
        }
        m_matrix->setRows(
            m_weapons.size() > 1 ? m_weapons.size() : 0,
            [table = m_pairs.now(), weapons = m_weapons, range = setup().range(),
             current = setup().weaponName()](std::size_t index, std::size_t part) -> ResultCell {
                if (part == 0)
                    return {qt(weapons[index]), weapons[index] == current ? Tone::Accent : Tone::Plain};
                const auto row = table ? table->find(weapons[index], weapons[part - 1], range) : std::nullopt;
                if (!row)
                    return {index + 1 == part ? "" : "…", Tone::Dim};
                const double lead = row->shareOf(Duel::Outcome::First) - row->shareOf(Duel::Outcome::Second);
                return {percentOf(*row, Duel::Outcome::First), Tone::Plain,
                        blended(theme().raised, lead > 0 ? theme().good : theme().harm, std::abs(lead) * 0.55)};
            });
    }

    /// Adds one of a row's fights to the design as a scene. With no outcome, it takes the commonest.
    void watch(const std::optional<DuelTable::Row>& row, std::optional<Duel::Outcome> wanted = {}) {
        OpenDocument& open = setup().open();
        if (!row)
            return;
        const Duel::Outcome outcome =
            wanted.value_or(std::ranges::max(outcomes, {}, [&](Duel::Outcome each) { return row->shareOf(each); }));
        // The scene of the last look would pile up, so it goes if nothing has been done since.
        const Document before = m_afterWatching == open.document() ? m_beforeWatching : open.document();
        const std::optional<AddedThings> staged = row->exampleIn(before, outcome);
        if (!staged)
            return emit open.informed(tr("None of those fights ended that way."));
        m_beforeWatching = before;
        open.apply(tr("Watch a fight"), staged->document);
        m_afterWatching = open.document();
        const Path scene = staged->things.front();
        emit thinkerWanted(scene / "actors" / open.document().scenes.at(scene.name()).actors[0].name);
        emit open.informed(tr("The fight is now the scene “%1”. Undo takes it away.").arg(qt(scene.name())));
    }

    GrowingDuels m_pair;
    GrowingDuels m_pairs;
    std::string m_rival;
    std::string m_chosenRival;
    std::vector<std::string> m_weapons; ///< Those of the matrix.
    std::vector<std::string> m_columnWeapons;
    Document m_beforeWatching;
    std::optional<Document> m_afterWatching;
    LinePlot* m_plot = new LinePlot{tr("Duels by range")};
    ResultTable* m_matrix = new ResultTable{tr("Pairs")};
    ResultTable* m_byRange = new ResultTable{tr("By range")};
    QComboBox* m_rivals = new NoWheelComboBox{tr("Rival")};
    QComboBox* m_characters = new NoWheelComboBox{tr("Duellist")};
    ChartPanel* m_plotPanel = nullptr;
    ChartPanel* m_matrixPanel = nullptr;
};

} // namespace

std::unique_ptr<WeaponMode> makeDuelMode(WeaponSetup& setup, CommandList& commands) {
    return std::make_unique<DuelMode>(setup, commands);
}

} // namespace sightline
