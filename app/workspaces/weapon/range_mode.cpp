#include "app/workspaces/weapon/weapon_mode.h"
#include "core/analysis/explain/explain_event.h"
#include "core/analysis/replay/miss.h"
#include "core/analysis/replay/shot_log.h"
#include "core/analysis/weapons/firing_range.h"
#include "core/edit/thing_edits.h"
#include "core/trace/event_text.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/play/play_view.h"

namespace sightline {
namespace {

ResultCell outcomeOfShot(const SceneRun& run, const ShotLog::Shot& shot) {
    if (!shot.lastDamage) {
        const auto miss = Miss::of(run, *shot.event);
        return {miss ? QObject::tr("missed %1 by %2 cm")
                           .arg(qt(run.nameOf(miss->target.name)), numberText(miss->by * 100, 0))
                     : QObject::tr("no hit"),
                Tone::Reduced};
    }
    const DamageEvent& damage = *shot.lastDamage->as<DamageEvent>();
    const QString target = qt(run.nameOf(damage.target));
    if (shot.pellets > 1)
        return {QObject::tr("hit %1 with %2 of %3 pellets").arg(target).arg(shot.hits).arg(shot.pellets)};
    return {damage.part == NameId::None ? QObject::tr("its blast hurt %1").arg(target)
                                        : QObject::tr("hit %1 in the %2").arg(target, qt(run.nameOf(damage.part)))};
}

ResultCell cellOfShot(const SceneRun& run, const ShotLog::Shot& shot, std::size_t row, std::size_t column) {
    if (column == 2)
        return outcomeOfShot(run, shot);
    const auto ifHit = [&](double number) { return ResultCell{shot.lastDamage ? numberText(number, 1) : ""}; };
    return std::array{ResultCell{QString::number(row + 1), Tone::Dim},
                      ResultCell{qt(clockText(shot.event->time)), Tone::Dim},
                      ResultCell{},
                      ifHit(shot.damage),
                      shot.timeToKill ? ResultCell{QObject::tr("dead"), Tone::Harm}
                                      : ifHit(shot.lastDamage ? shot.lastDamage->as<DamageEvent>()->health : 0),
                      ResultCell{shot.timeToKill ? qt(clockText(*shot.timeToKill)) : "", Tone::Good}}
        .at(column);
}

/// The weapon in hand, on a range that is made for it and is not part of the document.
class RangeMode final : public WeaponMode {
public:
    RangeMode(WeaponSetup& shared, CommandList& commands)
        : WeaponMode(shared), m_play(new PlayView), m_shots(new ResultTable{tr("Shots fired")}) {
        setView(m_play);
        addPage(tr("Shots fired"), m_shots);
        addRangeSlider();
        addTool(
            commands.addToggle({tr("Moving targets"), "running", {}, tr("Those in the open walk from side to side.")},
                               false, [this](bool on) {
                                   m_targetsMove = on;
                                   update();
                               }));
        addLine();
        QAction* start = commands.add({tr("Play on the range"), "controller", {Qt::Key_P}}, [this] { play(); });
        start->setIconText(tr("Play"));
        addTool(start);
        m_keep = commands.add(
            {tr("Keep as a scene"), "save", {}, tr("Add the range to the design, with what you did as its script.")},
            [this] { keep(); });
        addTool(m_keep);

        m_shots->setColumns({{tr("shot"), 60},
                             {tr("time"), 90},
                             {tr("what happened"), 0, Qt::AlignLeft},
                             {tr("damage"), 90},
                             {tr("health left"), 110},
                             {tr("time to kill"), 110}});
        m_shots->setEmptyText(tr("Click the range to play. Each shot is listed here."));

        connect(m_play, &PlayView::playWanted, this, &RangeMode::play);
        connect(m_play, &PlayView::stopped, this, &RangeMode::redraw);
        connect(m_play, &PlayView::advanced, this, &RangeMode::redraw);
        connect(m_shots, &ResultTable::chosen, this, [this](std::size_t shot) {
            m_askedShot = shot;
            redraw();
        });
    }

    void refresh() override {
        const Setup wanted{setup().document(), setup().fitting(), setup().targetName(), setup().range(), m_targetsMove};
        if (std::exchange(m_rangeSetup, wanted) != wanted)
            setUp();
    }

    void draw() override {
        const auto run = m_play->run();
        m_log = run ? ShotLog::of(run->recording, run->recording.idOf(rangeShooter), lull()) : ShotLog{};
        m_run = run;
        m_shots->setRows(m_log.shots.size(), [run, shots = m_log.shots](std::size_t row, std::size_t part) {
            return cellOfShot(*run, shots[row], row, part);
        });
        m_shots->setMarkedRow(askedShot() ? std::optional<std::size_t>{askedShot() - m_log.shots.data()}
                                          : std::nullopt);
        m_play->showShot(m_askedShot && askedShot() && !m_play->isPlaying() ? askedShot()->event : nullptr);
        m_keep->setEnabled(m_play->session() && m_play->session()->hasActed() && !m_play->isPlaying());
    }

    [[nodiscard]] QString manualPage() const override { return "shots.md"; }

    [[nodiscard]] PanelContents contents() const override {
        PanelContents contents{.whyPrompt = tr("Fire a shot to see why it hit as it did, or missed."),
                               .hint = m_play->isPlaying()
                                           ? PlayerInput::hint()
                                           : tr("Click the range, or press P, to play  ·  Click a shot: why")};
        const ShotLog::Shot* shot = askedShot();
        if (!shot)
            return contents;
        contents.why = explainEvent(*m_run, *(shot->lastDamage ? shot->lastDamage : shot->event));
        contents.facts = {
            {tr("accuracy"),
             tr("%1% of %2").arg(numberText(m_log.accuracy() * 100, 0), qt(counted(m_log.shots.size(), "shot")))}};
        const auto kill = std::find_if(m_log.shots.rbegin(), m_log.shots.rend(),
                                       [](const ShotLog::Shot& each) { return each.timeToKill.has_value(); });
        contents.facts.push_back(
            {tr("last kill took"), kill == m_log.shots.rend() ? tr("no kill yet") : qt(clockText(*kill->timeToKill))});
        return contents;
    }

private:
    struct Setup {
        Document document;
        std::string fitting;
        std::string target;
        double range = 0;
        bool targetsMove = false;

        bool operator==(const Setup&) const = default;
    };

    /// Returns the seconds with no shot after which the next one begins a new attempt to kill.
    [[nodiscard]] double lull() const {
        const Weapon& weapon = setup().weapon();
        return 1 + weapon.chargeTime +
               std::max({weapon.timeToLoad(true), weapon.interval(), weapon.heat ? weapon.heat->lockout : 0});
    }

    /// It is the last, until one is clicked. It is null while there are none.
    [[nodiscard]] const ShotLog::Shot* askedShot() const {
        return m_log.shots.empty() ? nullptr
                                   : &m_log.shots[std::min(m_askedShot.value_or(SIZE_MAX), m_log.shots.size() - 1)];
    }

    void setUp() {
        m_askedShot.reset();
        m_range = withFiringRange(m_rangeSetup.document, m_rangeSetup.fitting, m_rangeSetup.target, m_rangeSetup.range,
                                  m_rangeSetup.targetsMove);
        m_readiness = m_play->prepare(m_range.document, m_range.things.front().name(), rangeShooter);
    }

    void play() {
        setUp();
        if (m_readiness)
            m_play->play();
        else
            setup().open().refuse(tr("The range cannot be played: %1").arg(sentenceOf(m_readiness.error().message())));
    }

    void keep() {
        const Path scene = m_range.things.front();
        setup().open().apply(tr("Keep the range"), m_play->session()->writtenInto(m_range.document));
        emit thingWanted(scene);
    }

    bool m_targetsMove = false;
    ShotLog m_log;
    std::shared_ptr<const SceneRun> m_run; ///< The log points into it.
    Setup m_rangeSetup;
    AddedThings m_range; ///< The document with the range in it.
    Status m_readiness = success;
    std::optional<std::size_t> m_askedShot;
    PlayView* m_play;
    ResultTable* m_shots;
    QAction* m_keep = nullptr;
};

} // namespace

std::unique_ptr<WeaponMode> makeRangeMode(WeaponSetup& setup, CommandList& commands) {
    return std::make_unique<RangeMode>(setup, commands);
}

} // namespace sightline
