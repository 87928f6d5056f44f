#include "app/run/blast_mapper.h"

#include "core/combat/damage.h"

namespace sightline {
namespace {

bool hurts(const Document& document, const std::string& name) {
    const Explosive* explosive = document.explosives.find(name);
    return explosive && explosive->effect == BlastEffect::Damage && explosive->radius > 0;
}

/// For the selected charge, or the blast whose damage is being looked at. It is drawn for the scene's player, or else
/// the first actor's character.
std::optional<BlastMap::Setup> blastMapOf(const SceneFrame& frame) {
    const SceneRun& run = *frame.run;
    const Charge* charge = run.scene().charges.find(frame.onlySelected("charges"));
    if (frame.blastStage ? frame.blastStage != BlastStage::Damage : !charge)
        return std::nullopt;
    BlastMap::Setup setup;
    if (const ExplosionEvent* explosion = frame.blast ? frame.blast->as<ExplosionEvent>() : nullptr)
        setup = {frame.run,
                 WorldSnapshot::justBefore(run.recording, *frame.blast),
                 run.recording.name(explosion->explosive),
                 {},
                 explosion->position,
                 explosion->rotation};
    else if (charge)
        setup = {frame.run, {frame.time}, charge->explosive, {}, charge->position, charge->rotation};
    const Scene& scene = run.scene();
    setup.character = scene.player.empty() && !scene.actors.empty() ? scene.actors[0].value.character : scene.player;
    setup.lethal = lethalDamage(run.document.characters.findOrDefault(setup.character));
    return hurts(run.document, setup.explosive) ? std::optional{setup} : std::nullopt;
}

/// For the selected actor as it is before anything happens at the playhead, and the explosive of the blast in view or
/// else of the first charge that hurts.
std::optional<BlastMap::Setup> killMapOf(const SceneFrame& frame) {
    const SceneRun& run = *frame.run;
    const double time = frame.time - 1e-6;
    const auto status = run.recording.statusAt(run.recording.idOf(frame.onlySelected("actors")), time);
    std::vector<std::string> explosives;
    if (frame.blast)
        explosives.push_back(run.recording.name(frame.blast->as<ExplosionEvent>()->explosive));
    for (const auto& [name, charge] : run.scene().charges)
        explosives.push_back(charge.explosive);
    const auto explosive = std::ranges::find_if(explosives, std::bind_front(hurts, std::cref(run.document)));
    if (!status || !status->isAlive() || explosive == explosives.end())
        return std::nullopt;
    const std::string& character = run.actor(status->name).character;
    Character wounded = run.document.characters.findOrDefault(character);
    wounded.health = status->health;
    wounded.armor = status->armor;
    wounded.shield = Shield{.amount = status->shield};
    return BlastMap::Setup{frame.run,
                           {time},
                           *explosive,
                           character,
                           status->position,
                           {status->look.x, 0, 0},
                           true,
                           lethalDamage(wounded)};
}

} // namespace

std::shared_ptr<const BlastMap> BlastMapper::mapFor(const SceneFrame& frame) {
    auto setup = frame.run && frame.overlays.killMap ? killMapOf(frame) : std::nullopt;
    if (!setup && frame.run && frame.overlays.blastMap)
        setup = blastMapOf(frame);
    if (!setup) {
        m_map.clear();
        return nullptr;
    }
    const auto& last = m_map.now();
    const bool isCurrent = last && last->request.setup == *setup;
    // A finer map of what has since changed must not hold up the coarse one of what is there now.
    if (std::exchange(m_isRefining, isCurrent) && !isCurrent)
        m_map.abandon();
    const int finest = frame.isDragging ? BlastMap::finestCells / 2 : BlastMap::finestCells;
    const int cells = isCurrent ? last->request.cells : 0;
    m_map.request({*setup, cells >= finest ? cells : std::max(2 * cells, BlastMap::coarsestCells)});
    return last;
}

} // namespace sightline
