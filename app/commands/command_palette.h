#pragma once

#include <QFrame>

#include <functional>

class QLineEdit;

namespace sightline {

class ResultTable;

/// A pop-up that finds a command, a thing or a field by any words of its name.
class CommandPalette : public QFrame {
    Q_OBJECT
public:
    struct Entry {
        QString name;
        QString note; ///< Its key, or its kind and place. This is searched too.
        std::function<void()> run;
    };

    CommandPalette(QWidget* parent, const QString& prompt);

    void offer(std::vector<Entry> entries);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitToEntries();
    void search();
    void run(std::size_t match);

    std::vector<Entry> m_entries;
    std::vector<Entry> m_matches;
    std::size_t m_marked = 0;
    QLineEdit* m_query;
    ResultTable* m_table;
};

} // namespace sightline
