#include "app/document/saving.h"

#include "core/io/document_file.h"

#include <QDir>
#include <QSaveFile>

namespace sightline {

Result<std::string> reopenableText(const Document& document) {
    std::string text = documentText(document);
    if (const Result<Document> reread = parseDocument(text); !reread)
        return reread.error();
    return text;
}

Status writeWhole(const QString& path, const QByteArray& bytes) {
    QSaveFile file{path};
    // A commit alone may not notice that its own last flush found the disk full.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return success;
    return Error{.file = QDir::toNativeSeparators(path).toStdString(), .cause = file.errorString().toStdString()};
}

} // namespace sightline
