#include "app/workspaces/weapon/arsenal_table.h"
#include "app/workspaces/weapon/character_choice.h"
#include "app/workspaces/weapon/weapon_figures.h"
#include "app/workspaces/weapon/weapon_mode.h"
#include "app/workspaces/weapon/weapon_plots.h"
#include "core/analysis/explain/explain_weapon.h"
#include "core/edit/recoil_edits.h"
#include "core/trace/event_text.h"
#include "widgets/common/controls.h"
#include "widgets/common/no_wheel_combo_box.h"
#include "widgets/common/number_box.h"
#include "widgets/common/number_slider.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/plot/curve_editor.h"
#include "widgets/recoil/target_wall.h"
#include "widgets/theme/thing_colors.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSplitter>

namespace sightline {
namespace {

/// The wall, the damage curve and the time to kill.
class TuneMode final : public WeaponMode {
public:
    TuneMode(WeaponSetup& shared, CommandList& commands)
        : WeaponMode(shared), m_wall(new TargetWall{shared.open()}), m_chances(new LinePlot{tr("Hit chance")}),
          m_damage(new CurveEditor{shared.open(), CurveEditor::Size::Full}), m_kills(new LinePlot{tr("Time to kill")}),
          m_arsenal(new ArsenalTable{shared, ArsenalTable::Size::Small}), m_shots(new ResultTable{tr("Shots")}),
          m_control(new NumberSlider{tr("Recoil control"), "%", {.low = 0, .high = 100, .step = 5}}) {
        layOut();
        addSettings(commands);
        addWallCommands(commands);
        m_shots->setColumns({{tr("shot"), 70, Qt::AlignLeft},
                             {tr("time")},
                             {tr("recoil")},
                             {tr("spread")},
                             {tr("went")},
                             {tr("from the aim")},
                             {tr("hit chance")}});
        m_shots->setEmptyText(tr("The shots of the spray are listed here."));

        connect(&shared.open(), &OpenDocument::chosen, this, [this] { m_askedShot.reset(); });
        connect(m_wall, &TargetWall::shotAsked, this, &TuneMode::askShot);
        connect(m_shots, &ResultTable::chosen, this, &TuneMode::askShot);
        connect(m_chances, &LinePlot::chosen, this,
                [this](double shot) { askShot(static_cast<std::size_t>(std::max(std::lround(shot) - 1, 0L))); });
        const auto chooseRange = [this](double range) {
            m_askedShot.reset();
            setup().setRange(range);
        };
        connect(m_damage, &CurveEditor::distanceChosen, this, chooseRange);
        connect(m_kills, &LinePlot::chosen, this, chooseRange);
        connect(m_damage, &CurveEditor::keyGrabbed, this, [this] {
            Selection withoutHoles = setup().open().selection();
            std::erase_if(withoutHoles, [](const Path& thing) { return thing.position() != nullptr; });
            setup().open().select(std::move(withoutHoles));
        });
    }

    void draw() override {
        const auto analysis = setup().analysis();
        const QString range = numberText(setup().range(), 1);
        m_control->setNumber(setup().spray().recoilControl * 100);
        m_seed->setNumber(static_cast<double>(setup().spray().seed));
        m_wallPanel->setTitle(tr("Recoil and spread at %1 m").arg(range));
        m_chancePanel->setTitle(
            tr("Hit chance by shot, with %1% control").arg(numberText(setup().spray().recoilControl * 100, 0)));
        m_killPanel->setTitle(tr("Time to kill: %1").arg(analysis ? qt(analysis->setup.target) : ""));
        offerShooters();
        drawWall();
        drawDamage();
        m_chances->setContent(analysis ? hitChancePlot(analysis, setup().ghost().get()) : LinePlot::Content{});
        m_kills->setContent(analysis ? killPlot(analysis, setup().ghost(), others()) : LinePlot::Content{});
        m_killChance->setContent(analysis ? killChancePlot(analysis, setup().ghost().get()) : LinePlot::Content{});
        m_arsenal->showSetup();
        listShots();
    }

    void reset() override {
        m_askedShot.reset();
        m_wall->fit();
    }

    [[nodiscard]] PanelContents contents() const override {
        PanelContents contents{
            .whyPrompt = tr("Click a hole or a plot to see why."),
            .hint = tr("Drag a hole; later ones follow  ·  Alt: only this one  ·  Drag round holes to select and scale "
                       "them  · "
                       " Double-click: add a hole or a key  ·  Right-click one for more  ·  Click a plot: set the "
                       "range  ·  Wheel: zoom")};
        if (const auto analysis = setup().analysis())
            contents.why = m_askedShot && *m_askedShot < analysis->shots.size() ? explainShot(*analysis, *m_askedShot)
                                                                                : explainKill(*analysis);
        return contents;
    }

private:
    void layOut() {
        const auto panel = [this](const QString& name, QWidget* chart,
                                  std::function<ChartData(const WeaponAnalysis&)> figures) {
            return new ChartPanel{setup().open(), name, chart, [this, figures = std::move(figures)] {
                                      return setup().analysis() ? figures(*setup().analysis()) : ChartData{};
                                  }};
        };
        m_wallPanel = panel(tr("Recoil and spread"), m_wall, holeFigures);
        m_chancePanel = panel(tr("Hit chance by shot"), m_chances, hitChanceFigures);
        m_killPanel = panel(tr("Time to kill"), m_kills,
                            [this](const WeaponAnalysis& analysis) { return killFigures(analysis, others()); });
        m_shooter->setToolTip(tr("Whose aim the time in practice is for."));
        m_shooter->setFixedWidth(140);
        m_killPanel->addControl(m_shooter);
        connect(m_shooter, &QComboBox::activated, this,
                [this] { setup().setShooter(takeCharacter(*m_shooter, setup().open())); });

        auto* kills = new QSplitter;
        kills->setChildrenCollapsible(false);
        kills->addWidget(m_killPanel);
        kills->addWidget(panel(tr("Chance of a kill"), m_killChance, killChanceFigures));
        kills->setSizes({6700, 3300});
        auto* content = new QSplitter;
        content->setChildrenCollapsible(false);
        content->addWidget(stacked(m_wallPanel, m_chancePanel, 0.8));
        content->addWidget(stacked(panel(tr("Damage by distance"), m_damage, damageFigures), kills, 0.5));
        content->setSizes({4000, 6000});
        content->setFocusProxy(m_wall);
        setView(content);
        addPage(tr("Arsenal"), m_arsenal);
        addPage(tr("Shots"), m_shots);
    }

    void offerShooters() {
        m_shooter->clear();
        m_shooter->addItem(tr("perfect aim"), QString{});
        offerCharacters(*m_shooter, setup().document(), tr("aims as %1"));
        m_shooter->setCurrentIndex(m_shooter->findData(qt(setup().shooter())));
    }

    void addSettings(CommandList& commands) {
        addRangeSlider();
        addTool(m_control);
        connect(m_control, &NumberSlider::misread, &setup().open(), &OpenDocument::refuse);
        connect(m_control, &NumberSlider::changed, this, [this](double percent) {
            setup().changeSpray(
                [&](SprayOptions& spray) { spray.recoilControl = std::clamp(percent / 100, 0.0, 1.0); });
        });
        addLine();
        const auto addStance = [&](const QString& name, const QString& icon, bool Stance::*state) {
            QAction* toggle = commands.addToggle(
                {name, icon, {}, tr("Fire with this state's spread multiplier.")}, false, [this, state](bool on) {
                    setup().changeSpray([&](SprayOptions& spray) { spray.stance.*state = on; });
                });
            toggle->setPriority(QAction::LowPriority);
            addTool(toggle);
        };
        addStance(tr("Running"), "running", &Stance::running);
        addStance(tr("Airborne"), "jump", &Stance::airborne);
        addStance(tr("Crouched"), "crouch", &Stance::crouched);
        addStance(tr("Aiming"), "aim", &Stance::aiming);
        addLine();
        m_seed = addNumber(tr("Seed"), {}, [this](double seed) {
            constexpr double largestSeed = 1e15;
            setup().changeSpray(
                [&](SprayOptions& spray) { spray.seed = std::llround(std::clamp(seed, -largestSeed, largestSeed)); });
        });
        QAction* next = commands.add({tr("Next seed"), "dice", {Qt::Key_N}, tr("Fire again with other dice.")},
                                     [this] { setup().changeSpray([](SprayOptions& spray) { ++spray.seed; }); });
        next->setPriority(QAction::LowPriority);
        addTool(next);
    }

    void addWallCommands(CommandList& commands) {
        m_trace = commands.add({tr("Trace a picture…"),
                                "picture",
                                {},
                                tr("Lay a picture of a pattern behind the holes, or take it away.")},
                               [this] { choosePicture(); });
        m_trace->setCheckable(true);
        m_wallPanel->addButton(m_trace);
        m_wallPanel->addButton(
            commands.add({tr("Frame the pattern"), "frame", {Qt::Key_F}}, [this] { m_wall->fit(); }));
    }

    void choosePicture() {
        const QString path =
            m_trace->isChecked()
                ? QFileDialog::getOpenFileName(m_wall, tr("Picture to trace"), {},
                                               tr("Pictures (*.png *.jpg *.jpeg *.bmp);;All files (*)"))
                : QString{};
        QImageReader reader{path};
        reader.setAutoTransform(true);
        const QImage picture = path.isEmpty() ? QImage{} : reader.read();
        if (picture.isNull() && !path.isEmpty())
            setup().open().refuse(
                tr("Could not open %1: %2").arg(QDir::toNativeSeparators(path), reader.errorString()));
        m_wall->setPicture(picture);
        m_trace->setChecked(!picture.isNull());
    }

    void askShot(std::size_t shot) {
        m_askedShot = shot;
        redraw();
    }

    void drawWall() {
        TargetWall::Content wall{.weapon = setup().weaponName(),
                                 .recoil = setup().weapon().recoil,
                                 .analysis = setup().analysis(),
                                 .target = setup().target(),
                                 .range = setup().range(),
                                 .askedShot = m_askedShot};
        for (const WeaponAnalysis::Fit& fit :
             wall.analysis ? std::span{wall.analysis->fits}.subspan(1) : std::span<const WeaponAnalysis::Fit>{})
            if (holesOf(fit.weapon.recoil) != holesOf(wall.analysis->fits.front().weapon.recoil))
                wall.fitted.push_back(
                    {qt(fit.name), fittingColor(wall.analysis->setup.document, fit.name), holesOf(fit.weapon.recoil)});
        if (const auto ghost = setup().ghost())
            wall.ghost = ghost->fits.front().weapon.recoil;
        m_wall->setContent(std::move(wall));
    }

    void drawDamage() {
        CurveEditor::Content damage{.field = setup().weaponPath() / "damage",
                                    .curve = setup().weapon().damage,
                                    .span = setup().farthest(),
                                    .color = thingColor(setup().document(), setup().weaponPath()),
                                    .marker = setup().range()};
        if (const auto analysis = setup().analysis()) {
            damage.bands = analysis->bands;
            damage.readout = [analysis](double distance) {
                const auto& [name, weapon, steps] = analysis->fitted();
                const auto shots = killAmong(steps, distance).shots;
                const QString fitted = weapon.damage == analysis->fits.front().weapon.damage
                                           ? ""
                                           : tr("%1 fitted, ").arg(numberText(weapon.damage.at(distance), 1));
                return fitted +
                       (shots ? numberText(*shots, 0) + (*shots == 1 ? tr(" shot") : tr(" shots")) : tr("no kill"));
            };
            for (const WeaponAnalysis::Fit& fit : analysis->fits)
                if (fit.weapon.damage != analysis->fits.front().weapon.damage)
                    damage.others.push_back(
                        {qt(fit.name), fittingColor(analysis->setup.document, fit.name),
                         samplesOf(fit.weapon.damage, damage.span),
                         &fit == &analysis->fitted() ? PlotTrace::Look::Main : PlotTrace::Look::Dashed});
        }
        if (const auto ghost = setup().ghost())
            damage.ghost = ghost->fits.front().weapon.damage;
        m_damage->setContent(std::move(damage));
    }

    void listShots() {
        const auto analysis = setup().analysis();
        m_shots->setRows(analysis ? analysis->shots.size() : 0, [analysis](std::size_t index, std::size_t part) {
            const SprayShot& shot = analysis->shots[index];
            const Vec2 went = shot.offsets.front();
            const double angle = degreesBetween(directionOf(went), directionOf({0, 0}));
            return ResultCell{std::array{
                QString::number(index + 1), qt(clockText(shot.time)), qt(anglesText(shot.recoil)),
                numberText(shot.spread) + "°", qt(anglesText(went)),
                angle < 90 ? QString::number(analysis->setup.range * std::tan(glm::radians(angle)), 'f', 2) + " m"
                           : tr("off the wall"),
                numberText(analysis->hitChance()[index] * 100, 0) + "%"}
                                  .at(part)};
        });
        m_shots->setMarkedRow(m_askedShot);
    }

    [[nodiscard]] std::vector<Arsenal::Row> others() const {
        const std::vector<std::string> compared = setup().compared();
        std::vector<Arsenal::Row> rows;
        if (setup().arsenal())
            std::ranges::copy_if(setup().arsenal()->rows, std::back_inserter(rows), [&](const Arsenal::Row& row) {
                return row.weapon.name != setup().weaponName() && std::ranges::count(compared, row.weapon.name) > 0;
            });
        return rows;
    }

    std::optional<std::size_t> m_askedShot;
    TargetWall* m_wall;
    LinePlot* m_chances;
    CurveEditor* m_damage;
    LinePlot* m_kills;
    ArsenalTable* m_arsenal;
    ResultTable* m_shots;
    NumberSlider* m_control;
    LinePlot* m_killChance = new LinePlot{tr("Chance of a kill")};
    QComboBox* m_shooter = new NoWheelComboBox{tr("Shooter")};
    NumberBox* m_seed = nullptr;
    ChartPanel* m_wallPanel = nullptr;
    ChartPanel* m_chancePanel = nullptr;
    ChartPanel* m_killPanel = nullptr;
    QAction* m_trace = nullptr;
};

} // namespace

std::unique_ptr<WeaponMode> makeTuneMode(WeaponSetup& setup, CommandList& commands) {
    return std::make_unique<TuneMode>(setup, commands);
}

} // namespace sightline
