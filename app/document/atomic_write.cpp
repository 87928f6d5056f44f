#include "app/document/atomic_write.h"

#include <QDir>
#include <QSaveFile>

namespace sightline {

Status writeWhole(const QString& path, const QByteArray& bytes) {
    QSaveFile file{path};
    // A commit alone may not notice that its own last flush found the disk full.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return success;
    return Error{.file = QDir::toNativeSeparators(path).toStdString(), .cause = file.errorString().toStdString()};
}

} // namespace sightline
