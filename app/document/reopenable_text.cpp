#include "app/document/reopenable_text.h"

#include "core/io/document_file.h"

namespace sightline {

Result<std::string> reopenableText(const Document& document) {
    std::string text = documentText(document);
    if (const Result<Document> reread = parseDocument(text); !reread)
        return reread.error();
    return text;
}

} // namespace sightline
