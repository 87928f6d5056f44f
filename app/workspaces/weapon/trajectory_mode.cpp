#include "app/workspaces/weapon/weapon_figures.h"
#include "app/workspaces/weapon/weapon_mode.h"
#include "app/workspaces/weapon/weapon_plots.h"
#include "core/analysis/explain/explain_weapon.h"
#include "core/analysis/weapons/trajectory.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"

#include <QComboBox>

namespace sightline {
namespace {

constexpr int dropRows = 20;

ResultCell dropFigure(const Trajectory& trajectory, double range, std::size_t part) {
    constexpr std::size_t firstEngineColumn = 7;
    const auto metres = [](double length) {
        return QString::number(snapped(length, 0.001) + 0.0, 'f', 3).replace('-', "−") + " m";
    };
    const auto point = trajectory.arcs.back().where(&Arc::Point::range, range);
    if (part == 0 || !point)
        return part == 0 ? ResultCell{numberText(range) + " m"}
                         : ResultCell{part == 1 ? QObject::tr("falls short") : "", Tone::Dim};
    if (part >= firstEngineColumn) {
        const auto height = trajectory.heightOn(trajectory.engine[part - firstEngineColumn], range);
        return {height ? metres(*height) : "", Tone::Dim};
    }
    const Weapon& weapon = trajectory.weapon();
    const double height = *trajectory.heightOn(trajectory.arcs.back(), range);
    return {std::array{
        metres(height), range > 0 ? qt(formatChange(-glm::degrees(std::atan(height / range)), 3)) + "°" : "",
        metres(point->motion.position.x), QString::number(point->time, 'f', 3) + " s",
        weapon.projectile.speed ? numberText(glm::length(point->motion.velocity), 0) + " m/s" : QObject::tr("hitscan"),
        numberText(weapon.damage.at(point->flown), 1)}
                .at(part - 1)};
}

/// A shot from the side, with its drop table, and what an engine's Euler step does to it.
class TrajectoryMode final : public WeaponMode {
public:
    explicit TrajectoryMode(WeaponSetup& shared)
        : WeaponMode(shared), m_trajectory(shared.open(), &Trajectory::of, [this] { redraw(); }),
          m_heights(new LinePlot{tr("Trajectory")}), m_errors(new LinePlot{tr("Euler step")}),
          m_drops(new ResultTable{tr("Drop table")}), m_air(new QComboBox) {
        const auto figures = [this] {
            return m_trajectory.now() ? trajectoryFigures(*m_trajectory.now()) : ChartData{};
        };
        m_heightPanel = new ChartPanel{shared.open(), tr("Trajectory"), m_heights, figures};
        auto* errorPanel = new ChartPanel{shared.open(), tr("Euler step"), m_errors, figures};
        errorPanel->setTitle(tr("What an engine's Euler step adds to the height"));
        setView(stacked(m_heightPanel, errorPanel, 0.62));
        addPage(tr("Drop table"), m_drops);
        addSettings();

        std::vector<ResultTable::Column> columns{{tr("range"), 80}, {tr("height")}, {tr("hold over")}, {tr("drift")},
                                                 {tr("time")},      {tr("speed")},  {tr("damage")}};
        for (const double rate : Trajectory::engineRates)
            columns.push_back({tr("at %1 Hz").arg(rate)});
        m_drops->setColumns(std::move(columns));
        connect(m_heights, &LinePlot::chosen, this, &TrajectoryMode::ask);
        connect(m_errors, &LinePlot::chosen, this, &TrajectoryMode::ask);
        connect(m_drops, &ResultTable::chosen, this, [this](std::size_t row) {
            ask(roundRanges(m_trajectory.now()->setup.sighting.farthest, dropRows).at(row));
        });
        // Which weapons to fly is known only once the setup has fitted them.
        connect(&shared, &WeaponSetup::analysed, this, [this] {
            if (view()->isVisible())
                refresh();
        });
    }

    void refresh() override {
        const Document& document = setup().document();
        m_air->clear();
        m_air->addItem(tr("Still air"));
        for (const auto& [name, scene] : document.scenes)
            m_air->addItem(tr("Air of %1").arg(qt(name)), qt(name));
        m_air->setCurrentIndex(std::max(m_air->findData(qt(m_scene)), 0));

        const auto analysis = setup().analysis();
        if (!analysis)
            return m_trajectory.clear();
        const bool hasAir = document.scenes.find(m_scene) && !problemStopping(document, {"scenes", m_scene});
        Trajectory::Setup wanted{.air = hasAir ? airOf(document.scenes.at(m_scene)) : Scene{}, .sighting = sighting()};
        for (const WeaponAnalysis::Fit& fit : analysis->fits)
            wanted.weapons.push_back({fit.name, fit.weapon});
        m_trajectory.request(std::move(wanted));
    }

    void draw() override {
        const auto& trajectory = m_trajectory.now();
        const Trajectory::Sighting shown = trajectory ? trajectory->setup.sighting : Trajectory::Sighting{};
        m_zero->setNumbers(shown.zero > 0 ? std::span{&shown.zero, 1} : std::span<const double>{}, tr("none"));
        m_pitch->setNumber(trajectory ? snapped(trajectory->pitch, 0.001) : 0);
        m_sightHeight->setNumber(shown.sightHeight);
        m_sightHeight->setEnabled(shown.zero > 0);
        m_farthest->setNumber(shown.farthest);
        m_heightPanel->setTitle(
            shown.zero == 0 ? tr("Height above the muzzle")
            : trajectory->reachesZero
                ? tr("Height above the line of sight, zeroed at %1 m").arg(numberText(shown.zero))
                : tr("No pitch reaches the zero at %1 m; this comes nearest").arg(numberText(shown.zero)));

        LinePlot::Content heights =
            trajectory ? heightPlot(setup().document(), trajectory, m_trajectory.before().get()) : LinePlot::Content{};
        LinePlot::Content errors = trajectory ? enginePlot(trajectory) : LinePlot::Content{};
        heights.marker = errors.marker = askedRange();
        m_heights->setContent(std::move(heights));
        m_errors->setContent(std::move(errors));
        listDrops();
    }

    void reset() override {
        m_sighting.reset();
        m_askedRange.reset();
        m_trajectory.dropGhost();
    }

    [[nodiscard]] QString manualPage() const override { return "shots.md"; }

    [[nodiscard]] PanelContents contents() const override {
        return {.why = m_trajectory.now() ? explainHeight(setup().document(), *m_trajectory.now(), askedRange())
                                          : Explanation{},
                .whyPrompt = tr("Click a plot or a row to see why."),
                .hint = tr("Click a plot or a row: why  ·  Type a zero, or a pitch in its place  ·  Speed, gravity and "
                           "drag are in the inspector, under Projectile")};
    }

private:
    void addSettings() {
        constexpr double longest = 10'000;
        const auto setting = [this](double Trajectory::Sighting::*field, double low, double high) {
            return [this, field, low, high](double number) {
                m_sighting = sighting();
                (*m_sighting).*field = std::clamp(number, low, high);
                m_sighting->zero = field == &Trajectory::Sighting::pitch ? 0 : m_sighting->zero;
                update();
            };
        };
        m_zero = addNumber(tr("Zero"), "m", setting(&Trajectory::Sighting::zero, 0, longest));
        m_sightHeight = addNumber(tr("Sight height"), "m", setting(&Trajectory::Sighting::sightHeight, -2, 2));
        m_pitch = addNumber(tr("Pitch"), "°", setting(&Trajectory::Sighting::pitch, -89, 89));
        m_farthest = addNumber(tr("Up to"), "m", setting(&Trajectory::Sighting::farthest, 1, longest));
        m_zero->setStep(10);
        m_sightHeight->setStep(0.01);
        m_farthest->setStep(50);
        connect(m_zero, &NumberBox::cleared, this, [clear = setting(&Trajectory::Sighting::zero, 0, 0)] { clear(0); });

        addLine();
        m_air->setAccessibleName(tr("Air"));
        m_air->setToolTip(tr("The scene whose gravity, wind and ticks count."));
        m_air->setFixedWidth(150);
        addTool(m_air);
        connect(m_air, &QComboBox::activated, this, [this] {
            m_scene = m_air->currentData().toString().toStdString();
            update();
        });
    }

    void listDrops() {
        const auto trajectory = m_trajectory.now();
        const std::vector<double> ranges =
            trajectory ? roundRanges(trajectory->setup.sighting.farthest, dropRows) : std::vector<double>{};
        m_drops->setRows(ranges.size(), [trajectory, ranges](std::size_t row, std::size_t part) {
            return dropFigure(*trajectory, ranges[row], part);
        });
        const auto asked = std::ranges::find(ranges, m_askedRange);
        m_drops->setMarkedRow(asked == ranges.end() ? std::nullopt
                                                    : std::optional{static_cast<std::size_t>(asked - ranges.begin())});
    }

    void ask(double range) {
        m_askedRange = range;
        redraw();
    }

    [[nodiscard]] Trajectory::Sighting sighting() const {
        return m_sighting || !setup().analysis()
                   ? m_sighting.value_or(Trajectory::Sighting{})
                   : Trajectory::Sighting::suitedTo(setup().analysis()->fits.front().weapon.projectile);
    }

    [[nodiscard]] double askedRange() const {
        const double farthest = m_trajectory.now() ? m_trajectory.now()->setup.sighting.farthest : 0;
        return std::min(m_askedRange.value_or(std::round(farthest * 0.6)), farthest);
    }

    std::optional<Trajectory::Sighting> m_sighting; ///< With none it suits the weapon.
    std::optional<double> m_askedRange;
    std::string m_scene; ///< Whose air it flies in, if any.
    LiveResult<Trajectory::Setup, Trajectory> m_trajectory;
    LinePlot* m_heights;
    LinePlot* m_errors;
    ResultTable* m_drops;
    QComboBox* m_air;
    ChartPanel* m_heightPanel = nullptr;
    NumberBox* m_zero = nullptr;
    NumberBox* m_pitch = nullptr;
    NumberBox* m_sightHeight = nullptr;
    NumberBox* m_farthest = nullptr;
};

} // namespace

std::unique_ptr<WeaponMode> makeTrajectoryMode(WeaponSetup& setup, CommandList& /*commands*/) {
    return std::make_unique<TrajectoryMode>(setup);
}

} // namespace sightline
