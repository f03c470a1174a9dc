#include "model/common/text_decoding.h"

#include <QStringDecoder>

namespace ratcade {

QString decodeText(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return QStringDecoder(*marked)(bytes);

    // Our files begin with ASCII, so in UTF-16 exactly one of the first two bytes is zero.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return QStringDecoder(bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE)(bytes);

    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    const QString text = utf8(bytes);
    return utf8.hasError() ? QString::fromLatin1(bytes) : text;
}

} // namespace ratcade
