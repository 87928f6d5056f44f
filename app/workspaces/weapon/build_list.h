#pragma once

#include "app/workspaces/weapon/weapon_setup.h"
#include "core/analysis/weapons/builds.h"

#include <QComboBox>

namespace sightline {

class ResultTable;

/// The builds of the setup's weapon, best first. A click fits one.
class BuildList : public QWidget {
    Q_OBJECT

public:
    explicit BuildList(WeaponSetup& setup);

    /// It ranks the builds only while it is in view.
    void refresh();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showBuilds();

    WeaponSetup& m_setup;
    LiveResult<Builds::Setup, Builds> m_builds;
    QComboBox* m_ranking;
    ResultTable* m_table;
};

} // namespace sightline
