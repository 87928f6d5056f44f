#pragma once

#include "app/workspaces/weapon/weapon_mode.h"

class QActionGroup;
class QStackedWidget;

namespace sightline {

/// One weapon against one target, in several modes.
class WeaponWorkspace final : public Workspace {
    Q_OBJECT

public:
    explicit WeaponWorkspace(OpenDocument& document);

    [[nodiscard]] bool shows(const Path& thing) const override;
    [[nodiscard]] Selection subjects() const override;
    [[nodiscard]] QString manualPage() const override;
    [[nodiscard]] std::vector<OutlineRow> outline() const override;
    [[nodiscard]] PanelContents contents() const override { return mode().contents(); }
    [[nodiscard]] std::vector<Page> pages() const override { return mode().pages(); }
    [[nodiscard]] std::vector<Check> results() const override;
    void showResult(const Check& check) override;
    void setFilter(const QString& words) override { m_setup.setFilter(words); }

private:
    using MakeMode = std::unique_ptr<WeaponMode> (*)(WeaponSetup&, CommandList&);
    struct ModeEntry {
        std::unique_ptr<WeaponMode> mode;
        QList<QAction*> actions; ///< Its tools and commands, which are there only while it is in use.
    };

    void refresh() override;
    void draw() override;
    void reset() override;
    void rest() override { mode().rest(); }

    void addMode(const CommandSpec& command, MakeMode make);
    void use(std::size_t chosen);
    void addAttachmentMenu();
    void addCreators();
    [[nodiscard]] WeaponMode& mode() const { return *m_modes[m_mode].mode; }

    WeaponSetup m_setup;
    std::vector<ModeEntry> m_modes;
    std::size_t m_mode = 0;
    QStackedWidget* m_views;
    QActionGroup* m_modeChoices;
    QAction* m_attachments = nullptr;
    QAction* m_addWeapon = nullptr;
    QAction* m_addAttachment = nullptr;
    QAction* m_keepLoadout = nullptr;
    QAction* m_addCharacter = nullptr;
};

} // namespace sightline
