#include "model/levels/pack_reader.h"

#include "model/common/text_decoding.h"
#include "model/common/whole_file.h"
#include "model/levels/formats.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace ratcade::breakout {
namespace {

using Cause = PackError::Cause;

QString withPlainLineEnds(QString text)
{
    if (text.contains(u'\r'))
        text.replace(u"\r\r\n"_s, u"\n"_s).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    constexpr char16_t DosEndOfFile = 0x1a;
    if (text.endsWith(QChar(DosEndOfFile)))
        text.chop(1);
    return text;
}

formats::Outcome readAnyFormat(const QString &text, Pack &pack)
{
    formats::Lines lines(text);
    lines.skipBlanksAndComments();
    if (lines.atEnd())
        return PackError{Cause::NoLevels};
    const QStringView first = lines.peek().trimmed();
    const auto begins = [first](QStringView word) { return formats::opensWith(first, word); };
    if (begins(u"ratcade") && !first.contains(u'='))
        return formats::readRatcade(lines, pack);
    if (begins(u"version:") || begins(u"level:"))
        return formats::readLBreakout(lines, pack);
    if (begins(u"<"))
        return formats::readKBreakoutXml(text, pack);
    return formats::readKBreakoutIni(lines, pack);
}

QString titleFrom(const QString &path)
{
    // LBreakout's names have no suffix, but may have dots.
    const QFileInfo file(path);
    const bool hasSuffix =
        QStringList{u"ratpack"_s, u"levelset"_s, u"xml"_s, u"txt"_s}.contains(file.suffix().toLower());
    const QString name = hasSuffix ? file.completeBaseName() : file.fileName();
    return name == u"default" ? u"KBreakout"_s : tidyTitle(name);
}

Cause whyItIsNoFile(const QFileInfo &info)
{
    if (!info.exists())
        return Cause::NotAFile;
    return info.isDir() ? Cause::Folder : Cause::PipeOrDevice;
}

} // namespace

PackResult readPack(const QByteArray &bytes, const QString &path, qint64 maxSize)
{
    Pack pack{.path = path};
    formats::Outcome error =
        bytes.size() > maxSize ? PackError{Cause::TooLarge} : readAnyFormat(withPlainLineEnds(decodeText(bytes)), pack);
    if (!error && pack.levels.isEmpty())
        error = PackError{Cause::NoLevels};
    if (error) {
        error->path = path;
        return *error;
    }
    pack.id = fingerprintOf(pack.levels);
    if (pack.title.isEmpty())
        pack.title = titleFrom(path);
    return pack;
}

PackResult readPackFile(const QString &path)
{
    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo info(path); !info.isFile())
        return PackError{.cause = whyItIsNoFile(info), .path = path};
    const FileContents file = readWholeFile(path, Pack::MaxFileSize);
    if (file.error)
        return PackError{.cause = Cause::Unreadable, .detail = file.error->reason, .path = path};
    return readPack(file.bytes, path);
}

Pack campaign()
{
    Pack pack = std::get<Pack>(readPackFile(u":/packs/campaign.ratpack"_s));
    pack.id = CampaignId.toString(); // so that scores outlive a corrected level
    pack.path.clear();
    return pack;
}

} // namespace ratcade::breakout
