#pragma once

#include "app/run/live_result.h"
#include "app/workspaces/current_thing.h"
#include "core/analysis/weapons/arsenal.h"
#include "core/analysis/weapons/weapon_analysis.h"

namespace sightline {

/// The weapon and the target that every mode of the Weapon workspace is about, and what is known of them.
class WeaponSetup : public QObject {
    Q_OBJECT

public:
    /// The weapons that the arsenal is about.
    struct Scope {
        std::string weaponClass;  ///< With none, every class.
        bool isSelection = false; ///< Those that were last selected together.

        bool operator==(const Scope&) const = default;
    };

    explicit WeaponSetup(OpenDocument& document);

    /// Follows the selection and the document. True if that has led to another weapon.
    bool follow();
    /// Each asks for results, unless it has them.
    void requestAnalysis();
    void requestArsenal();
    void reset();

    void setRange(double range);
    void changeSpray(const std::function<void(SprayOptions&)>& change);
    /// With a character's name, its recoil control is taken too.
    void setShooter(const std::string& character);
    void setTableRanges(std::vector<double> ranges);
    void setScope(Scope scope);
    /// Only the weapons with these words in their names, or with that class, stay in scope.
    void setFilter(const QString& words);
    /// Puts a character beside the target in the arsenal, or takes it away.
    void setBeside(const std::string& character, bool isBeside);
    void setFitted(const std::string& attachment, bool isFitted);
    /// Selects a weapon, and with a range goes to that.
    void pick(const std::string& weapon, std::optional<double> range);

    [[nodiscard]] OpenDocument& open() const { return m_open; }
    [[nodiscard]] const Document& document() const { return m_open.document(); }
    [[nodiscard]] const std::string& weaponName() const { return m_weapon.name(); }
    [[nodiscard]] Path weaponPath() const { return {"weapons", weaponName()}; }
    [[nodiscard]] const Weapon& weapon() const { return document().weapons.findOrDefault(weaponName()); }
    [[nodiscard]] const std::string& targetName() const { return m_target.name(); }
    [[nodiscard]] const Character& target() const { return document().characters.findOrDefault(targetName()); }
    /// Those that have been fitted, and those that are selected.
    [[nodiscard]] std::vector<std::string> attachments() const;
    /// Such as "rifle+grip".
    [[nodiscard]] std::string fitting() const;
    /// Those last selected together, or else, unless attachments are being compared, a few that stand out.
    [[nodiscard]] std::vector<std::string> compared() const;
    [[nodiscard]] const Scope& scope() const { return m_scope; }
    [[nodiscard]] bool hasGroup() const { return !m_group.empty(); }
    [[nodiscard]] bool isInScope(const NamedEntry<Weapon>& weapon) const;
    /// Returns the characters that stand beside the target.
    [[nodiscard]] std::vector<std::string> otherTargets() const;
    [[nodiscard]] WeaponAnalysis::Setup question() const;
    [[nodiscard]] const std::string& shooter() const { return m_shooter; }
    [[nodiscard]] double range() const { return m_range; }
    [[nodiscard]] double farthest() const { return m_farthest; }
    [[nodiscard]] const SprayOptions& spray() const { return m_spray; }
    [[nodiscard]] const std::vector<double>& tableRanges() const { return m_tableRanges; }

    /// Each is null unless it has results. A ghost is from before the last edit.
    [[nodiscard]] std::shared_ptr<const WeaponAnalysis> analysis() const;
    [[nodiscard]] std::shared_ptr<const WeaponAnalysis> ghost() const;
    [[nodiscard]] const std::shared_ptr<const Arsenal>& arsenal() const { return m_arsenal.now(); }
    [[nodiscard]] const std::shared_ptr<const Arsenal>& ghostArsenal() const { return m_arsenal.before(); }
    [[nodiscard]] std::optional<Problem> stoppedBy() const;

signals:
    /// What is asked has changed, other than by an edit.
    void setupChanged();
    /// A new analysis has come. `resultsChanged` follows.
    void analysed();
    void resultsChanged();

private:
    void followShooter();
    OpenDocument& m_open;
    CurrentThing m_weapon;
    CurrentThing m_target;
    std::string m_shooter;
    std::optional<double> m_shootersControl; ///< As last seen, so that an edit of it moves the slider.
    std::vector<std::string> m_fitted;
    std::vector<std::string> m_compared;
    std::vector<std::string> m_group; ///< The last selection of several weapons.
    std::vector<std::string> m_beside;
    Scope m_scope;
    QString m_filter;
    SprayOptions m_spray{.recoilControl = 0.8};
    double m_range = 20;
    double m_farthest = 100;
    std::vector<double> m_tableRanges{10, 40, 80};
    LiveResult<WeaponAnalysis::Setup, WeaponAnalysis> m_analysis;
    LiveResult<Arsenal::Setup, Arsenal> m_arsenal;
};

} // namespace sightline
