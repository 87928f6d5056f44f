#pragma once

#include "app/workspaces/weapon/weapon_mode.h"
#include "core/edit/thing_edits.h"

namespace sightline {

class ResultTable;
class PlayView;

/// The weapon in hand, on a range that is made for it and is not part of the document.
class RangeMode final : public WeaponMode {
    Q_OBJECT

public:
    RangeMode(WeaponSetup& shared, CommandList& commands);

    void refresh() override;
    void draw() override;
    [[nodiscard]] PanelContents contents() const override;
    [[nodiscard]] std::vector<Page> pages() const override;

signals:
    void sceneKept(const sightline::Path& scene);

private:
    struct Setup {
        Document document;
        std::string fitting;
        std::string target;
        double range = 0;

        bool operator==(const Setup&) const = default;
    };

    void setUp();
    void play();
    void keep();

    Setup m_rangeSetup;
    AddedThings m_range; ///< The document with the range in it.
    Status m_readiness = success;
    std::optional<std::size_t> m_askedHit;
    PlayView* m_play;
    ResultTable* m_hits;
    QAction* m_keep = nullptr;
};

} // namespace sightline
