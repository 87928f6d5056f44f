#include "app/weapon/weapon_tables.h"

#include "core/analysis/explain_weapon.h"
#include "core/trace/event_text.h"
#include "widgets/common/text.h"

namespace sightline {
namespace {

constexpr std::size_t firstKillColumn = 5;

Figure killFigure(const WeaponStudy& study, const WeaponStudy* ghost, std::size_t index, std::size_t range) {
    const auto timeOf = [range](const WeaponStudy::ArsenalRow& each) {
        return each.kills.at(range).time.value_or(infinity);
    };
    const WeaponStudy::ArsenalRow& shown = study.arsenal[index];
    const double time = timeOf(shown);
    if (time == infinity)
        return {QObject::tr("never"), Tone::Dim};
    QString text = QString::number(time, 'f', 2) + " s";
    if (ghost && index < ghost->arsenal.size() && ghost->arsenal[index].weapon.name == shown.weapon.name &&
        timeOf(ghost->arsenal[index]) < infinity)
        text += differenceText(time, timeOf(ghost->arsenal[index]));
    const bool isQuickest = time <= timeOf(*std::ranges::min_element(study.arsenal, {}, timeOf)) + tolerance;
    return {text, isQuickest && study.arsenal.size() > 1 ? Tone::Good : Tone::Plain};
}

QString damageText(const Weapon& weapon) {
    const double near = weapon.damage.keys.front().y;
    const double far = weapon.damage.keys.back().y;
    return (weapon.pellets > 1 ? QString::number(weapon.pellets) + " × " : "") + numberText(near, 1) +
           (near == far ? "" : " → " + numberText(far, 1));
}

} // namespace

ArsenalTable::ArsenalTable() : FigureTable(tr("Arsenal")) {
    std::vector<Column> columns{
        {tr("weapon"), 0, Qt::AlignLeft}, {tr("rpm")}, {tr("magazine")}, {tr("damage")}, {tr("damage / s")}};
    for (const double range : WeaponStudy::arsenalRanges)
        columns.push_back({tr("kill at %1 m").arg(range)});
    setColumns(std::move(columns));
    setEmptyText(tr("Weapons without errors are compared here."));
}

void ArsenalTable::showStudy(const std::shared_ptr<const WeaponStudy>& study,
                             const std::shared_ptr<const WeaponStudy>& ghost) {
    const std::size_t count = study ? study->arsenal.size() : 0;
    setRows(count, [study, ghost](std::size_t index, std::size_t part) {
        if (part >= firstKillColumn)
            return killFigure(*study, ghost.get(), index, part - firstKillColumn);
        const auto& [name, weapon] = study->arsenal[index].weapon;
        const double shotsPerSecond = weapon.mode == FireMode::Burst
                                          ? weapon.burst / (weapon.burst * weapon.interval() + weapon.burstPause)
                                          : 1 / weapon.interval();
        return Figure{std::array{qt(name), numberText(weapon.rpm, 0), QString::number(weapon.magazine),
                                 damageText(weapon),
                                 numberText(weapon.damage.at(0) * weapon.pellets * shotsPerSecond, 0)}
                          .at(part)};
    });
    for (std::size_t index = 0; index < count; ++index)
        if (study->arsenal[index].weapon.name == study->setup.weapon)
            setMarkedRow(index);
}

std::optional<double> ArsenalTable::rangeOf(std::size_t column) {
    return column < firstKillColumn ? std::nullopt
                                    : std::optional{WeaponStudy::arsenalRanges.at(column - firstKillColumn)};
}

ShotTable::ShotTable() : FigureTable(tr("Shots")) {
    setColumns({{tr("shot"), 70, Qt::AlignLeft},
                {tr("time")},
                {tr("recoil")},
                {tr("spread")},
                {tr("went")},
                {tr("from the aim")}});
    setEmptyText(tr("The shots of the spray are listed here."));
}

void ShotTable::showStudy(const std::shared_ptr<const WeaponStudy>& study, double range) {
    setRows(study ? study->shots.size() : 0, [study, range](std::size_t index, std::size_t part) {
        const SprayShot& shot = study->shots[index];
        const Vec2 went = shot.offsets.front();
        const double angle = degreesBetween(directionOf(went), directionOf({0, 0}));
        return Figure{std::array{QString::number(index + 1), qt(clockText(shot.time)), qt(anglesText(shot.recoil)),
                                 numberText(shot.spread) + "°", qt(anglesText(went)),
                                 angle < 90 ? QString::number(range * std::tan(glm::radians(angle)), 'f', 2) + " m"
                                            : tr("off the wall")}
                          .at(part)};
    });
}

} // namespace sightline
