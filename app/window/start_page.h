#pragma once

#include <QFrame>

namespace sightline {

class DocumentFiles;

/// The samples as pictures, the recent files, and New.
class StartPage : public QFrame {
    Q_OBJECT
public:
    explicit StartPage(DocumentFiles& files);

protected:
    void showEvent(QShowEvent* event) override;

private:
    DocumentFiles& m_files;
    QWidget* m_recent;
};

} // namespace sightline
