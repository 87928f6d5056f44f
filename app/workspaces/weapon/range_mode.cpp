#include "app/workspaces/weapon/weapon_mode.h"
#include "core/analysis/explain/explain_event.h"
#include "core/analysis/weapons/firing_range.h"
#include "core/edit/thing_edits.h"
#include "core/trace/event_text.h"
#include "widgets/common/result_table.h"
#include "widgets/common/text.h"
#include "widgets/play/play_view.h"

namespace sightline {
namespace {

/// The weapon in hand, on a range that is made for it and is not part of the document.
class RangeMode final : public WeaponMode {
public:
    RangeMode(WeaponSetup& shared, CommandList& commands)
        : WeaponMode(shared), m_play(new PlayView), m_hits(new ResultTable{tr("Hits")}) {
        setView(m_play);
        addPage(tr("Hits"), m_hits);
        addRangeSlider();
        addLine();
        QAction* start = commands.add({tr("Play on the range"), "controller", {Qt::Key_P}}, [this] { play(); });
        start->setIconText(tr("Play"));
        addTool(start);
        m_keep = commands.add(
            {tr("Keep as a scene"), "save", {}, tr("Add the range to the design, with what you did as its script.")},
            [this] { keep(); });
        addTool(m_keep);

        m_hits->setColumns({{tr("time"), 90},
                            {tr("what happened"), 0, Qt::AlignLeft},
                            {tr("part"), 110, Qt::AlignLeft},
                            {tr("health left"), 110}});
        m_hits->setEmptyText(tr("Click the range to play. Each hit is listed here."));

        connect(m_play, &PlayView::playWanted, this, &RangeMode::play);
        connect(m_play, &PlayView::stopped, this, &RangeMode::redraw);
        connect(m_play, &PlayView::advanced, this, &RangeMode::redraw);
        connect(m_hits, &ResultTable::chosen, this, [this](std::size_t hit) {
            m_askedHit = hit;
            redraw();
        });
    }

    void refresh() override {
        const Setup wanted{setup().document(), setup().fitting(), setup().targetName(), setup().range()};
        if (std::exchange(m_rangeSetup, wanted) != wanted)
            setUp();
    }

    void draw() override {
        const auto run = m_play->run();
        const std::size_t count = run ? run->recording.all<DamageEvent>().size() : 0;
        m_hits->setRows(count, [run](std::size_t row, std::size_t part) {
            const Event& event = run->recording[run->recording.all<DamageEvent>()[row]];
            const DamageEvent& damage = *event.as<DamageEvent>();
            const bool kills = damage.health <= tolerance;
            return std::array{ResultCell{qt(clockText(event.time)), Tone::Dim},
                              ResultCell{qt(summaryOf(run->recording.names(), event))},
                              ResultCell{qt(run->recording.name(damage.part))},
                              kills ? ResultCell{tr("dead"), Tone::Harm} : ResultCell{numberText(damage.health, 1)}}
                .at(part);
        });
        m_hits->setMarkedRow(count > 0 ? std::optional{m_askedHit.value_or(count - 1)} : std::nullopt);
        m_keep->setEnabled(m_play->session() && m_play->session()->hasActed() && !m_play->isPlaying());
    }

    [[nodiscard]] PanelContents contents() const override {
        PanelContents contents{.whyPrompt = tr("Hit a target to see why it took what it did."),
                               .hint = m_play->isPlaying()
                                           ? PlayerInput::hint()
                                           : tr("Click the range, or press P, to play  ·  Click a hit: why")};
        if (const auto& run = m_play->run(); run && !run->recording.all<DamageEvent>().empty()) {
            const auto hits = run->recording.all<DamageEvent>();
            contents.why = explainEvent(*run, run->recording[hits[m_askedHit.value_or(hits.size() - 1)]]);
        }
        return contents;
    }

private:
    struct Setup {
        Document document;
        std::string fitting;
        std::string target;
        double range = 0;

        bool operator==(const Setup&) const = default;
    };

    void setUp() {
        m_askedHit.reset();
        m_range = withFiringRange(m_rangeSetup.document, m_rangeSetup.fitting, m_rangeSetup.target, m_rangeSetup.range);
        m_readiness = m_play->prepare(m_range.document, m_range.things.front().name(), rangeShooter);
    }

    void play() {
        setUp();
        if (m_readiness)
            m_play->play();
        else
            setup().open().refuse(tr("The range cannot be played: %1.").arg(qt(m_readiness.error().message())));
    }

    void keep() {
        const Path scene = m_range.things.front();
        setup().open().apply(tr("Keep the range"), m_play->session()->writtenInto(m_range.document));
        emit thingWanted(scene);
    }

    Setup m_rangeSetup;
    AddedThings m_range; ///< The document with the range in it.
    Status m_readiness = success;
    std::optional<std::size_t> m_askedHit;
    PlayView* m_play;
    ResultTable* m_hits;
    QAction* m_keep = nullptr;
};

} // namespace

std::unique_ptr<WeaponMode> makeRangeMode(WeaponSetup& setup, CommandList& commands) {
    return std::make_unique<RangeMode>(setup, commands);
}

} // namespace sightline
