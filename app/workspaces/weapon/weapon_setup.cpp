#include "app/workspaces/weapon/weapon_setup.h"

#include "core/edit/weapon_edits.h"
#include "core/model/attachments.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

constexpr double farthestRange = 10'000;

/// A round distance that shows all of a weapon's falloff.
double spanFor(const Weapon& weapon, double least) {
    return roundStep(std::max({100.0, least, weapon.damage.keys.back().x * 1.1}));
}

std::shared_ptr<const WeaponAnalysis> withResults(const std::shared_ptr<const WeaponAnalysis>& analysis) {
    return analysis && !analysis->stoppedBy ? analysis : nullptr;
}

} // namespace

WeaponSetup::WeaponSetup(OpenDocument& document)
    : m_open(document), m_analysis(document, &WeaponAnalysis::of,
                                   [this] {
                                       emit analysed();
                                       emit resultsChanged();
                                   }),
      m_arsenal(document, &Arsenal::of, [this] { emit resultsChanged(); }) {}

bool WeaponSetup::follow() {
    const bool isOther = m_weapon.follow({"weapons"}, m_open);
    if (m_target.follow({"characters"}, m_open)) {
        m_analysis.dropGhost();
        m_arsenal.dropGhost();
    }
    if (isOther)
        m_analysis.dropGhost();
    if (weaponName().empty())
        m_analysis.clear();
    std::erase_if(m_fitted, [this](const std::string& name) { return !document().attachments.find(name); });

    std::vector<std::string> selected;
    for (const Path& thing : m_open.selection())
        if (thing.parent() == Path{"weapons"})
            selected.push_back(thing.name());
    if (selected.size() > 1 && selected != m_compared)
        std::tie(m_group, m_scope) = std::pair{selected, Scope{.isSelection = true}};
    if (!selected.empty())
        m_compared = std::move(selected);
    std::erase_if(m_group, [this](const std::string& name) { return !document().weapons.find(name); });
    // The scope follows the weapon in view.
    const bool isOutside = m_scope.isSelection
                               ? std::ranges::count(m_group, weaponName()) == 0
                               : !m_scope.weaponClass.empty() && !isOfClass(weapon(), m_scope.weaponClass);
    if (isOutside)
        m_scope = {.weaponClass = m_scope.isSelection ? "" : weapon().weaponClass};
    // The axis holds still during a drag, or a key at its end would run away from the mouse.
    if (!m_open.isDragging())
        m_farthest = spanFor(weapon(), m_range);
    m_spray.shots = shotsToShow(weapon());
    followShooter();
    return isOther;
}

void WeaponSetup::requestAnalysis() {
    m_analysis.request(question());
}

WeaponAnalysis::Setup WeaponSetup::question() const {
    return {document(), weaponName(), attachments(), targetName().empty() ? "target" : targetName(),
            m_spray,    m_range,      m_farthest,    m_shooter};
}

void WeaponSetup::requestArsenal() {
    if (!targetName().empty() && problemStopping(document(), {"characters", targetName()}))
        return m_arsenal.clear();
    double farthest = std::max(m_farthest, std::ranges::max(m_tableRanges));
    std::vector<std::string> hidden;
    for (const auto& each : document().weapons) {
        farthest = spanFor(each.value, farthest);
        if (!isInScope(each))
            hidden.push_back(each.name);
    }
    m_arsenal.request({document(), target(), m_tableRanges, farthest, fitting(), otherTargets(), hidden});
}

void WeaponSetup::reset() {
    m_weapon = m_target = {};
    m_fitted.clear();
    m_compared.clear();
    m_group.clear();
    m_beside.clear();
    m_scope = {};
}

void WeaponSetup::setRange(double range) {
    m_range = std::clamp(range, 0.1, farthestRange);
    emit setupChanged();
}

void WeaponSetup::changeSpray(const std::function<void(SprayOptions&)>& change) {
    change(m_spray);
    emit setupChanged();
}

void WeaponSetup::setShooter(const std::string& character) {
    m_shooter = character;
    m_shootersControl.reset();
    followShooter();
    emit setupChanged();
}

void WeaponSetup::followShooter() {
    const Character* shooter = document().characters.find(m_shooter);
    if (!shooter)
        m_shooter.clear();
    else if (std::exchange(m_shootersControl, shooter->recoilControl) != shooter->recoilControl)
        m_spray.recoilControl = std::clamp(shooter->recoilControl, 0.0, 1.0);
}

void WeaponSetup::setTableRanges(std::vector<double> ranges) {
    m_tableRanges = std::move(ranges);
    for (double& range : m_tableRanges)
        range = std::clamp(range, 0.0, farthestRange);
    emit setupChanged();
}

void WeaponSetup::setScope(Scope scope) {
    m_scope = std::move(scope);
    const auto isIn = std::bind_front(&WeaponSetup::isInScope, this);
    if (const auto first = std::ranges::find_if(document().weapons, isIn);
        first != document().weapons.end() && !isIn(NamedEntry<Weapon>{weaponName(), weapon()}))
        m_open.select({Path{"weapons", first->name}});
    emit setupChanged();
}

void WeaponSetup::setFilter(const QString& words) {
    m_filter = words.trimmed();
    emit setupChanged();
}

void WeaponSetup::setBeside(const std::string& character, bool isBeside) {
    std::erase(m_beside, character);
    if (isBeside)
        m_beside.push_back(character);
    emit setupChanged();
}

bool WeaponSetup::isInScope(const NamedEntry<Weapon>& weapon) const {
    const bool isFound =
        qt(weapon.name).contains(m_filter, Qt::CaseInsensitive) || isOfClass(weapon.value, m_filter.toStdString());
    return isFound &&
           (m_scope.isSelection ? std::ranges::count(m_group, weapon.name) > 0
                                : m_scope.weaponClass.empty() || isOfClass(weapon.value, m_scope.weaponClass));
}

std::vector<std::string> WeaponSetup::otherTargets() const {
    std::vector<std::string> others;
    std::ranges::copy_if(document().characters.names(), std::back_inserter(others), [this](const std::string& name) {
        return name != targetName() && std::ranges::count(m_beside, name) > 0 &&
               !problemStopping(document(), {"characters", name});
    });
    return others;
}

void WeaponSetup::setFitted(const std::string& attachment, bool isFitted) {
    m_fitted = attachments();
    if (isFitted)
        m_fitted = withFitted(document(), m_fitted, attachment);
    else
        std::erase(m_fitted, attachment);
    // One that is selected would stay on, whatever was chosen.
    Selection kept = m_open.selection();
    std::erase_if(kept, [](const Path& thing) { return isIn(thing, ThingKind::Attachment); });
    m_open.select(std::move(kept));
}

void WeaponSetup::pick(const std::string& weapon, std::optional<double> range) {
    m_open.select({Path{"weapons", weapon}});
    setRange(range.value_or(m_range));
}

std::vector<std::string> WeaponSetup::attachments() const {
    std::vector<std::string> all = m_fitted;
    for (const Path& thing : m_open.selection())
        if (isIn(thing, ThingKind::Attachment))
            all = withFitted(document(), std::move(all), thing.key(1));
    std::erase_if(all, [this](const std::string& name) { return !takesAttachment(document(), weaponName(), name); });
    return all;
}

std::string WeaponSetup::fitting() const {
    return fittingOf(weaponName(), attachments());
}

std::vector<std::string> WeaponSetup::compared() const {
    constexpr std::size_t mostUnasked = 5;
    if (m_compared.size() > 1)
        return m_compared;
    if (!attachments().empty())
        return {};
    std::vector<std::string> rivals;
    std::vector<std::string> quickest;
    for (std::size_t row = 0; arsenal() && row < arsenal()->rows.size(); ++row) {
        const auto& [name, other] = arsenal()->rows[row].weapon;
        if (!arsenal()->rows[row].isShown || !isOfClass(other, weapon().weaponClass))
            continue;
        rivals.push_back(name);
        if (quickest.size() < mostUnasked && !arsenal()->stretchesWonBy(row).empty())
            quickest.push_back(name);
    }
    return rivals.size() <= mostUnasked ? rivals : quickest;
}

std::shared_ptr<const WeaponAnalysis> WeaponSetup::analysis() const {
    return withResults(m_analysis.now());
}

std::shared_ptr<const WeaponAnalysis> WeaponSetup::ghost() const {
    return withResults(m_analysis.before());
}

std::optional<Problem> WeaponSetup::stoppedBy() const {
    return m_analysis.now() ? m_analysis.now()->stoppedBy : std::nullopt;
}

} // namespace sightline
