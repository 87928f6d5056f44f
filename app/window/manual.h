#pragma once

#include <QWidget>

class QTextBrowser;

namespace sightline {

/// Shows the pages of docs/, with their pictures and links, in a window of its own.
class Manual : public QWidget {
    Q_OBJECT

public:
    /// A window has one, which is made when it is first asked for.
    static Manual& of(QWidget& window);

    /// `page` is a file's name, such as "grids.md".
    void showPage(const QString& page);

private:
    explicit Manual(QWidget* window);

    void follow(const QUrl& link);
    void layOutPage();

    QTextBrowser* m_browser;
};

} // namespace sightline
