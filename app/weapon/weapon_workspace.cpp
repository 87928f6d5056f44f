#include "app/weapon/weapon_workspace.h"

#include "app/weapon/weapon_tables.h"
#include "core/analysis/explain_weapon.h"
#include "core/base/text.h"
#include "core/model/edits/recoil_edits.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_box.h"
#include "widgets/common/number_slider.h"
#include "widgets/common/painting.h"
#include "widgets/common/text.h"
#include "widgets/plot/curve_editor.h"
#include "widgets/plot/kill_plot.h"
#include "widgets/recoil/target_wall.h"
#include "widgets/theme/thing_colors.h"

#include <QSplitter>
#include <QToolBar>

namespace sightline {
namespace {

WeaponStudy studyWeapon(const WeaponStudy::Setup& setup, const WeaponStudy* /*earlier*/, const std::stop_token& stop) {
    return WeaponStudy::of(setup, stop);
}

/// Through the pattern once, or for a weapon with none enough to show its spread.
int shotsToShow(const Weapon& weapon) {
    constexpr int withoutPattern = 10;
    const int holes = static_cast<int>(holesOf(weapon.recoil).size());
    return holes > 1 ? holes : std::clamp(weapon.magazine, 1, withoutPattern);
}

} // namespace

WeaponWorkspace::WeaponWorkspace(OpenDocument& document)
    : Workspace(document, tr("Weapon")), m_study(document, &studyWeapon, [this] { redraw(); }),
      m_wall(new TargetWall{document}), m_damage(new CurveEditor{document, CurveEditor::Size::Full}),
      m_kills(new KillPlot), m_wallTitle(yieldingLabel({}, "heading")), m_killsTitle(yieldingLabel({}, "heading")),
      m_arsenal(new ArsenalTable), m_shots(new ShotTable),
      m_rangeSlider(new NumberSlider{tr("Range"), "m", {.low = 1, .high = 100, .step = 1}}),
      m_controlSlider(new NumberSlider{tr("Recoil control"), "%", {.low = 0, .high = 100, .step = 5}}),
      m_seed(new NumberBox{tr("Seed"), 1, {}}) {
    layOut();
    addSettings();
    addSeed();
    commandList().addSeparator();
    m_addWeapon = addStockCreator(tr("Add a weapon"), "weapons");
    m_addCharacter = addStockCreator(tr("Add a character"), "characters");

    connect(&document, &OpenDocument::chosen, this, [this] { m_askedShot.reset(); });
    connect(m_wall, &TargetWall::shotAsked, this, &WeaponWorkspace::askShot);
    connect(m_shots, &FigureTable::chosen, this, &WeaponWorkspace::askShot);
    connect(m_damage, &CurveEditor::distanceChosen, this, &WeaponWorkspace::setRange);
    connect(m_damage, &CurveEditor::keyGrabbed, this, [this] {
        Selection withoutHoles = open().selection();
        std::erase_if(withoutHoles, [](const Path& thing) { return thing.position() != nullptr; });
        open().select(std::move(withoutHoles));
    });
    connect(m_kills, &KillPlot::distanceChosen, this, &WeaponWorkspace::setRange);
    connect(m_arsenal, &FigureTable::chosen, this, [this](std::size_t index, std::size_t part) {
        open().select({Path{"weapons", m_study.now()->arsenal[index].weapon.name}});
        setRange(ArsenalTable::rangeOf(part).value_or(m_range));
    });
}

bool WeaponWorkspace::shows(const Path& thing) const {
    return thing.key(0) == "weapons" || thing.key(0) == "attachments" || thing.key(0) == "characters";
}

std::vector<OutlineRow> WeaponWorkspace::outline() const {
    OutlineRows rows{document()};
    rows.addTable(tr("Weapons"), {"weapons"}, m_addWeapon, m_weapon.name());
    rows.addTable(tr("Characters"), {"characters"}, m_addCharacter, m_target.name());
    if (!document().attachments.empty())
        rows.addTable(tr("Attachments"), {"attachments"}, nullptr);
    return std::move(rows).take();
}

Readout WeaponWorkspace::readout() const {
    Readout readout{.whyPrompt = tr("Click a hole or a plot to see why."),
                    .hint =
                        tr("Drag a hole; later ones follow  ·  Alt: only this one  ·  Double-click: add a hole or a "
                           "key  ·  Right-click one for more  ·  Click a plot to set the range")};
    if (const WeaponStudy* shown = study())
        readout.why = m_askedShot && *m_askedShot < shown->shots.size()
                          ? explainShot(shown->weapon(), shown->setup.spray, shown->shots, *m_askedShot)
                          : explainKill(shown->weapon(), shown->target(), m_range);
    return readout;
}

std::vector<Page> WeaponWorkspace::pages() const {
    return {{tr("Arsenal"), m_arsenal}, {tr("Shots"), m_shots}};
}

void WeaponWorkspace::refresh() {
    if (m_weapon.follow({"weapons"}, open())) {
        m_askedShot.reset();
        m_study.dropGhost();
    }
    if (m_target.follow({"characters"}, open()))
        m_study.dropGhost();
    const bool hasWeapon = !m_weapon.name().empty();
    setEmpty(!hasWeapon, inviting(tr("This design has no weapon."), m_addWeapon));
    m_rangeSlider->setNumber(m_range);
    m_controlSlider->setNumber(m_spray.recoilControl * 100);
    m_seed->setNumber(static_cast<double>(m_spray.seed));
    if (!hasWeapon) {
        m_study.clear();
        return;
    }
    // The axis holds still during a drag, or a key at its end would run away from the mouse.
    if (!open().isDragging())
        m_farthest = roundStep(std::max({100.0, m_range, weapon().damage.keys.back().x * 1.1}));
    m_spray.shots = shotsToShow(weapon());
    m_study.request({document(), m_weapon.name(), m_target.name().empty() ? "target" : m_target.name(),
                     comparedWeapons(), m_spray, m_farthest});
}

void WeaponWorkspace::draw() {
    drawWall();
    drawPlots();
    m_arsenal->showStudy(m_study.now(), m_study.before());
    m_shots->showStudy(m_study.now(), m_range);
    m_shots->setMarkedRow(m_askedShot);
    setStoppedBy(m_study.now() ? m_study.now()->stoppedBy : std::nullopt);
}

void WeaponWorkspace::reset() {
    m_weapon = m_target = {};
    m_wall->fit();
}

void WeaponWorkspace::layOut() {
    auto* plots = new QWidget;
    QVBoxLayout* stack = column(plots);
    stack->addWidget(titled(plainLabel(tr("DAMAGE BY DISTANCE"), "heading"), m_damage), 1);
    stack->addWidget(titled(m_killsTitle, m_kills), 1);
    auto* content = new QSplitter;
    content->setChildrenCollapsible(false);
    content->addWidget(titled(m_wallTitle, m_wall));
    content->addWidget(plots);
    content->setSizes({4400, 5600});
    content->setFocusProxy(m_wall);
    setContent(content);
}

void WeaponWorkspace::addSettings() {
    toolBar()->addWidget(m_rangeSlider);
    toolBar()->addWidget(m_controlSlider);
    connect(m_rangeSlider, &NumberSlider::changed, this, &WeaponWorkspace::setRange);
    connect(m_controlSlider, &NumberSlider::changed, this, [this](double percent) {
        m_spray.recoilControl = std::clamp(percent / 100, 0.0, 1.0);
        update();
    });
    for (const NumberSlider* slider : {m_rangeSlider, m_controlSlider})
        connect(slider, &NumberSlider::misread, &open(), &OpenDocument::refuse);

    toolBar()->addSeparator();
    const auto addStance = [this](const QString& name, const QString& icon, bool Stance::*state) {
        const Command command{name, icon, {}, tr("Fire with this state's spread multiplier.")};
        toolBar()->addAction(commandList().addToggle(command, false, [this, state](bool on) {
            m_spray.stance.*state = on;
            update();
        }));
    };
    addStance(tr("Running"), "running", &Stance::running);
    addStance(tr("Airborne"), "jump", &Stance::airborne);
    addStance(tr("Aiming"), "aim", &Stance::aiming);
}

void WeaponWorkspace::addSeed() {
    toolBar()->addSeparator();
    toolBar()->addWidget(plainLabel(tr("Seed"), "dim"));
    toolBar()->addWidget(m_seed);
    m_seed->setFixedWidth(70);
    connect(m_seed, &NumberBox::misread, &open(), &OpenDocument::refuse);
    connect(m_seed, &NumberBox::entered, this, [this](int /*part*/, double seed) {
        constexpr double largestSeed = 1e15;
        m_spray.seed = std::llround(std::clamp(seed, -largestSeed, largestSeed));
        update();
    });
    toolBar()->addAction(
        commandList().add({tr("Next seed"), "dice", {Qt::Key_N}, tr("Fire again with other dice.")}, [this] {
            ++m_spray.seed;
            update();
        }));
    toolBar()->addSeparator();
    toolBar()->addAction(commandList().add({tr("Frame"), "frame", {Qt::Key_F}, tr("Show the whole pattern.")},
                                           [this] { m_wall->fit(); }));
}

void WeaponWorkspace::setRange(double range) {
    constexpr double farthestRange = 10'000;
    m_range = std::clamp(range, 0.1, farthestRange);
    m_askedShot.reset();
    update();
}

void WeaponWorkspace::askShot(std::size_t shot) {
    m_askedShot = shot;
    redraw();
}

void WeaponWorkspace::drawWall() {
    m_wallTitle->setText(tr("RECOIL AND SPREAD AT %1 M").arg(numberText(m_range, 1)));
    TargetWall::Content wall{.weapon = m_weapon.name(),
                             .recoil = weapon().recoil,
                             .target = document().characters.findOrDefault(m_target.name()),
                             .range = m_range,
                             .askedShot = m_askedShot};
    if (const WeaponStudy* shown = study()) {
        wall.shots = shown->shots;
        wall.cloud = shown->cloud;
    }
    if (const WeaponStudy* before = ghost())
        wall.ghost = before->weapon().value.recoil;
    m_wall->setContent(std::move(wall));
}

void WeaponWorkspace::drawPlots() {
    CurveEditor::Content damage{.field = weaponPath() / "damage",
                                .curve = weapon().damage,
                                .span = m_farthest,
                                .color = thingColor(document(), weaponPath()),
                                .marker = m_range};
    KillPlot::Content kills{.span = m_farthest, .marker = m_range};
    if (const WeaponStudy* shown = study()) {
        m_killsTitle->setText(tr("TIME TO KILL: %1").arg(qt(shown->setup.target).simplified().toUpper()));
        damage.bands = shown->bands;
        damage.readout = [fired = shown->weapon().value, target = shown->target().value](double distance) {
            const auto shots = killAt(fired, target, usualPart(target), distance).shots;
            return shots ? numberText(*shots, 0) + (*shots == 1 ? tr(" shot") : tr(" shots")) : tr("no kill");
        };
        for (const auto& [name, steps] : shown->steps)
            kills.series.push_back({qt(name), thingColor(shown->setup.document, {"weapons", name}), steps});
    }
    if (const WeaponStudy* before = ghost()) {
        damage.ghost = before->weapon().value.damage;
        kills.ghost = before->steps[0].value;
    }
    m_damage->setContent(std::move(damage));
    m_kills->setContent(std::move(kills));
}

std::vector<std::string> WeaponWorkspace::comparedWeapons() const {
    constexpr std::size_t mostUnasked = 6;
    std::vector<std::string> selected;
    for (const Path& thing : open().selection())
        if (thing.parent() == Path{"weapons"})
            selected.push_back(thing.name());
    return selected.size() > 1 || document().weapons.size() > mostUnasked ? selected : document().weapons.names();
}

const WeaponStudy* WeaponWorkspace::study() const {
    return m_study.now() && !m_study.now()->stoppedBy ? m_study.now().get() : nullptr;
}

const WeaponStudy* WeaponWorkspace::ghost() const {
    return m_study.before() && !m_study.before()->stoppedBy ? m_study.before().get() : nullptr;
}

} // namespace sightline
