#include "core/ai/actions/place_choice.h"

#include "core/model/behavior_info.h"

namespace sightline {
namespace {

std::optional<std::size_t> shelterAt(const ActionContext& context, Vec3 spot) {
    const Ray toThreat =
        Ray::between(spot + worldUp * context.self().character->eyeHeight, context.perception.threat(context.sim));
    const auto hit = context.sim.level.firstBlocker(toThreat, &Material::blocksSight);
    return hit ? std::optional{hit->object} : std::nullopt;
}

/// The claims of others that lie within a search's reach.
class RivalClaims {
public:
    RivalClaims(const ActionContext& context, double within, bool isForCover)
        : m_context(context), m_isForCover(isForCover) {
        constexpr double kept = 3.5; // A peek does not give its cover up.
        for (const auto& [index, claim] : context.blackboard.claims)
            if (const ActorState& holder = context.sim.actors[index];
                index != context.id && holder.isAlive() &&
                (claim.isBoundFor || glm::distance(holder.position, claim.place) <= kept) &&
                glm::distance(claim.place, context.self().position) <= within + pieceOfCover)
                m_claims.emplace_back(&holder, claim);
        std::ranges::sort(m_claims, {}, [](const auto& each) { return each.first->rank; });
    }

    [[nodiscard]] NameId holderOf(Vec3 spot) const {
        for (const auto& [holder, claim] : m_claims)
            if (const double apart = glm::distance(spot, claim.place);
                apart < elbowRoom || (m_isForCover && apart < pieceOfCover && claim.shelter &&
                                      (shelterAt(m_context, spot) == claim.shelter || isBeside(spot, *claim.shelter))))
                return holder->name;
        return NameId::None;
    }

private:
    /// Two who hide from different enemies may still be at one crate.
    [[nodiscard]] bool isBeside(Vec3 spot, std::size_t object) const {
        const Solid* solid = m_context.sim.level.solid(object);
        return solid && !solid->mesh && solid->nearestSurface(spot + worldUp).distance < elbowRoom;
    }

    static constexpr double elbowRoom = 1.5;
    static constexpr double pieceOfCover = 5; ///< A wall that is longer than this is several.

    const ActionContext& m_context;
    bool m_isForCover;
    std::vector<std::pair<const ActorState*, Blackboard::Claim>> m_claims;
};

} // namespace

void PlaceAction::end(const ActionContext& context) {
    WalkingAction::end(context);
    if (const auto own = context.blackboard.claims.find(context.id); own != context.blackboard.claims.end())
        own->second.isBoundFor = false;
}

PlaceAction::Choice PlaceAction::choose(const ActionContext& context, const PlaceQuery& query) {
    constexpr std::size_t mostRecorded = 400;
    const bool isRecorded = context.sim.events.wants<ChoiceEvent>();
    const RivalClaims rivals{context, query.within, query.action == Behavior::TakeCover};
    SpotThinning tried{query.spacing};
    SpotThinning shown{std::max(query.spacing, 1.0)};
    ChoiceEvent record{context.self().name};
    Choice choice;
    double best = -infinity;
    context.space().visitSpots(context.self().position, query.within, [&](Vec3 spot, double metres) {
        if (query.bestMerit + query.within - metres <= best)
            return false;
        if (!tried.admits(spot))
            return true;
        const auto [merit, refusal] = query.rate(spot);
        const double score = merit + query.within - metres;
        const NameId holder = refusal == PlaceRefusal::None ? rivals.holderOf(spot) : NameId::None;
        const ChoiceEvent::Candidate candidate{spot, static_cast<float>(score),
                                               holder == NameId::None ? refusal : PlaceRefusal::Taken, holder};
        choice.wasAnyTaken = choice.wasAnyTaken || holder != NameId::None;
        if (candidate.refusal == PlaceRefusal::None && score > best)
            std::tie(best, choice.place, record.chosen) = std::tuple{score, spot, candidate};
        if (isRecorded && record.candidates.size() < mostRecorded && shown.admits(spot))
            record.candidates.push_back(candidate);
        return true;
    });
    if (isRecorded)
        context.give(order::Choose{infoOf(query.action).word, std::move(record)});
    return choice;
}

void PlaceAction::claim(const ActionContext& context, Vec3 place, bool isCover) {
    context.blackboard.claims[context.id] = {place, isCover ? shelterAt(context, place) : std::nullopt};
}

void PlaceAction::settleAt(const ActionContext& context, Vec3 place) {
    walkTo(context, place);
    progress.setDone(progress.arrived, context.time);
    progress.noPath = progress.noPath && !progress.arrived;
}

} // namespace sightline
