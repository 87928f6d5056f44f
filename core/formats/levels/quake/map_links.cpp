#include "core/formats/levels/quake/map_links.h"

#include "core/base/text.h"
#include "core/formats/levels/quake/push_flight.h"
#include "core/model/limits.h"
#include "core/model/schema/enum_words.h"

namespace sightline::quake {
namespace {

/// How far beside a lift or a ladder the floor that it serves may begin, in metres.
constexpr double landingReach = 1.5;

bool isTeleporter(const Entity& entity) {
    return entity.classname == "trigger_teleport" || entity.classname == "misc_teleporter";
}

bool isPush(const Entity& entity) {
    return entity.classname == "trigger_push";
}

/// Joins boxes that lie within `gap` of each other, as the brushes of one trigger or the rungs of one ladder do.
std::vector<Bounds> clustered(std::span<const Bounds> boxes, double gap) {
    std::vector<Bounds> clusters;
    for (Bounds box : boxes) {
        const auto absorb = [&](const Bounds& other) {
            const bool isNear = other.grown(gap).overlaps(box);
            box.include(isNear ? other : box);
            return isNear;
        };
        for (std::size_t absorbed = 1; absorbed > 0;)
            absorbed = std::erase_if(clusters, absorb);
        clusters.push_back(box);
    }
    return clusters;
}

std::vector<Bounds> triggerBoxesOf(const ShapedEntity& trigger) {
    std::vector<Bounds> boxes;
    std::ranges::transform(trigger.pieces, std::back_inserter(boxes), &ShapedEntity::Piece::bounds);
    // Quake 2's teleporter is a point, with a small trigger over it.
    if (const auto origin = trigger.entity->point("origin"); origin && boxes.empty())
        boxes.push_back(Bounds::around(inMetres(*origin + Vec3{0, 0, 16}), Vec3{8 / unitsPerMetre}));
    return clustered(boxes, tolerance);
}

class LinkFinder {
public:
    LinkFinder(std::span<const ShapedEntity> all, const PlayerProbe& probe, LevelDraft& draft)
        : m_all(all), m_probe(probe), m_body(probe.body()), m_draft(draft), m_gravity(draft.level.scene.gravity) {
        for (const ShapedEntity& owner : all)
            for (const ShapedEntity::Piece& piece : owner.pieces)
                if (const auto velocity = isPush(*owner.entity) ? pushVelocity(owner) : std::nullopt)
                    m_pushes.push_back({piece.bounds, *velocity, draft.rules.game == Game::HalfLife});
    }

    void addLinksOf(const ShapedEntity& owner) {
        const Entity& entity = *owner.entity;
        if (isLift(entity) && !owner.bounds.isEmpty())
            add(liftOf(owner), entity.line, "lift");
        if (isTeleporter(entity) || isPush(entity))
            for (const Bounds& box : triggerBoxesOf(owner))
                add(isPush(entity) ? padOf(owner, box) : teleporterOf(entity, box), entity.line, entity.classname);
        std::vector<Bounds> rungs;
        for (const ShapedEntity::Piece& piece : owner.pieces)
            if (piece.isLadder)
                rungs.push_back(piece.bounds);
        for (const Bounds& ladder : clustered(rungs, m_body.stepHeight))
            add(ladderOf(ladder), entity.line, "ladder");
    }

private:
    void add(const Result<Link>& link, std::size_t line, std::string_view what) {
        if (link)
            m_draft.level.scene.links.push_back({m_draft.numbered(std::string{wordFor(link->kind)}), *link});
        else
            m_draft.leaveOut(line, what, link.error().cause);
    }

    [[nodiscard]] double jumpHeight() const { return m_body.jumpSpeed * m_body.jumpSpeed / (2 * m_gravity); }
    [[nodiscard]] Vec3 waistOver(Vec3 feet) const { return feet + worldUp * m_body.height / 2.0; }

    [[nodiscard]] std::optional<Vec3> targetPoint(const Entity& entity) const {
        const ShapedEntity* target = targetOf(entity, m_all);
        const auto origin = target ? target->entity->point("origin") : std::nullopt;
        return origin ? std::optional{inMetres(*origin)} : std::nullopt;
    }

    /// Returns a link that starts on the floor at a trigger, with as much of the trigger as is centred on that place.
    [[nodiscard]] Result<Link> linkFrom(const Bounds& trigger, LinkKind kind) const {
        const Vec3 middle = trigger.center();
        const auto isOpen = [&](Vec3 feet) {
            return m_probe.isOpenBetween(waistOver(feet), glm::clamp(waistOver(feet), trigger.low, trigger.high));
        };
        Bounds region = trigger.grown(m_body.radius);
        region.low.y = trigger.low.y - m_body.height - jumpHeight();
        region.high.y = trigger.high.y;
        Bounds within = region;
        within.high.y = std::min(middle.y, trigger.low.y + m_body.height);
        // A tall trigger may have a roof or a ledge in its upper part, and a player walks in at the bottom.
        auto from = m_probe.groundNear(middle, within, isOpen);
        from = from ? from : m_probe.groundNear(middle, region, isOpen);
        if (!from)
            return Error{.cause = "there is no floor from which a player reaches it"};
        const Vec3 whole = trigger.high - trigger.low;
        Vec3 size = glm::max(whole - 2.0 * glm::abs(*from - middle), glm::min(whole, Vec3{0.25}));
        size.y = std::max(trigger.high.y - from->y, 1 / unitsPerMetre);
        return Link{.from = *from, .oneWay = true, .kind = kind, .size = withoutDust(size)};
    }

    [[nodiscard]] Result<Link> teleporterOf(const Entity& entity, const Bounds& trigger) const {
        const Game game = m_draft.rules.game;
        if (game == Game::Quake && !entity.text("targetname").empty())
            return Error{.cause = "it is off until something fires it"};
        if ((game == Game::Quake3 && entity.hasFlag(1)) || (game == Game::HalfLife && entity.hasFlag(2)))
            return Error{.cause = "it does not take players"};
        const auto destination = targetPoint(entity);
        if (!destination)
            return Error{.cause = "its target " + quote(entity.text("target")) + " is not a place in the map"};
        const auto floor =
            m_probe.restingPlace(*destination + worldUp * m_draft.rules.feetAboveDestination / unitsPerMetre);
        if (!floor)
            return Error{.cause = "there is no floor under its destination"};
        auto link = linkFrom(trigger, LinkKind::Teleporter);
        if (link)
            link->to = *floor;
        return link;
    }

    [[nodiscard]] std::optional<Vec3> pushVelocity(const ShapedEntity& push) const {
        const Entity& entity = *push.entity;
        const Game game = m_draft.rules.game;
        if (game != Game::Quake3) {
            const double speed =
                game == Game::HalfLife ? entity.number("speed", 100) : 10 * entity.number("speed", 1000);
            return moveDirectionOf(entity) * speed / unitsPerMetre;
        }
        const auto apex = targetPoint(entity);
        const Vec3 way = apex.value_or(push.bounds.center()) - push.bounds.center();
        if (way.y <= 0)
            return std::nullopt;
        const double rise = std::sqrt(2 * way.y / m_gravity);
        return level(way) / rise + worldUp * m_gravity * rise;
    }

    [[nodiscard]] Result<Link> padOf(const ShapedEntity& push, const Bounds& trigger) const {
        if (!pushVelocity(push))
            return Error{.cause = "its target is not a place above it"};
        auto link = linkFrom(trigger, LinkKind::Pad);
        if (!link)
            return link;
        const auto landing = landingFrom(link->from, m_pushes, m_probe, m_gravity);
        if (!landing)
            return Error{.cause = "it gets a player to no floor"};
        link->to = landing->feet;
        link->time = landing->seconds;
        return link;
    }

    /// Returns the floor that a player steps onto from `top`, beside the lift or the ladder that got them there.
    [[nodiscard]] std::optional<Vec3> landingBeside(const Bounds& carrier, Vec3 top, double below) const {
        Bounds region = carrier.grown(landingReach);
        const auto isOpen = [&](Vec3 feet) {
            const Vec3 over{top.x, std::max(top.y, feet.y), top.z};
            return m_probe.isOpenBetween(waistOver(over), waistOver({feet.x, over.y, feet.z}));
        };
        // A floor that is level with the top is the one that was meant, if there is any.
        for (const Vec2 range : {Vec2{m_body.stepHeight}, Vec2{below, jumpHeight()}}) {
            region.low.y = top.y - range.x;
            region.high.y = top.y + range.y;
            if (const auto feet = m_probe.groundNear(top, region, isOpen))
                return feet;
        }
        return std::nullopt;
    }

    [[nodiscard]] Result<Link> liftOf(const ShapedEntity& lift) const {
        const double travel = travelOf(lift);
        const Bounds lowered{lift.bounds.low - worldUp * travel, lift.bounds.high - worldUp * travel};
        Bounds region = lowered;
        region.high.y += m_body.stepHeight;
        const auto from = m_probe.groundNear(lowered.center(), region);
        if (!from)
            return Error{.cause = "a player has no room on its platform at the bottom"};
        const auto to =
            landingBeside(lift.bounds, *from + worldUp * travel, std::min(m_body.height, std::abs(travel) / 2));
        if (!to)
            return Error{.cause = "there is no floor beside its top"};
        const double speed = lift.entity->number("speed", m_draft.rules.liftSpeed) / unitsPerMetre;
        return Link{.from = *from,
                    .to = *to,
                    .oneWay = true,
                    .kind = LinkKind::Lift,
                    .time = snapped(std::min(std::abs(travel / speed), limits::duration), 1e-4)};
    }

    [[nodiscard]] Result<Link> ladderOf(const Bounds& ladder) const {
        Bounds region = ladder.grown(landingReach);
        region.low.y = ladder.low.y - m_body.height - jumpHeight();
        region.high.y = std::min(ladder.center().y, ladder.low.y + m_body.height);
        const Bounds grip = ladder.grown(1 / unitsPerMetre);
        const auto from = m_probe.groundNear(ladder.center(), region, [&](Vec3 feet) {
            return m_probe.isOpenBetween(waistOver(feet), glm::clamp(waistOver(feet), grip.low, grip.high));
        });
        if (!from)
            return Error{.cause = "there is no floor at its foot"};
        const auto to = landingBeside(ladder, {from->x, ladder.high.y, from->z},
                                      std::min(m_body.height, (ladder.high.y - from->y) / 2));
        if (!to)
            return Error{.cause = "there is no floor beside its top"};
        return Link{.from = *from, .to = *to, .kind = LinkKind::Ladder};
    }

    std::span<const ShapedEntity> m_all;
    const PlayerProbe& m_probe;
    const Character& m_body;
    LevelDraft& m_draft;
    double m_gravity;
    std::vector<Push> m_pushes;
};

} // namespace

bool belongsToLink(const ShapedEntity& owner, std::span<const ShapedEntity> all) {
    const auto isStart = [](const Entity& entity) { return isTeleporter(entity) || isPush(entity); };
    const std::string& name = owner.entity->text("targetname");
    if (isStart(*owner.entity) || isLadder(*owner.entity, {}, Game::Quake))
        return true;
    return !name.empty() && owner.pieces.empty() && std::ranges::any_of(all, [&](const ShapedEntity& other) {
        return isStart(*other.entity) && other.entity->text("target") == name;
    });
}

void addLinks(std::span<const ShapedEntity> all, const PlayerProbe& probe, LevelDraft& draft, const JobContext& job) {
    LinkFinder finder{all, probe, draft};
    for (std::size_t index = 0; index < all.size() && !job.stop_requested(); ++index) {
        finder.addLinksOf(all[index]);
        job.report(static_cast<double>(index) / static_cast<double>(all.size()));
    }
}

} // namespace sightline::quake
