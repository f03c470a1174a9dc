#include "tests/tools/recorded_games.h"

#include "model/common/text_decoding.h"
#include "model/common/whole_file.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace ratcade::rps {
namespace {

constexpr qint64 MaxFileSize = qint64{64} * 1024 * 1024;

/// Spreadsheets change the separator and add quotes; neither can be mistaken for a throw.
QStringList fieldsOf(QString line)
{
    return line.replace(u',', u'\t').replace(u';', u'\t').remove(u'"').remove(u' ').toUpper().split(u'\t');
}

/// Returns what is wrong, if anything is.
QString readRounds(const QString &person, const QString &opponent, QList<Round> &rounds)
{
    constexpr QStringView Letters = u"RPS";
    if (person.isEmpty() || person.size() != opponent.size())
        return u"the person has %1 throws and the opponent %2"_s.arg(person.size()).arg(opponent.size());
    for (qsizetype index = 0; index < person.size(); ++index) {
        if (!Letters.contains(person[index]) || !Letters.contains(opponent[index]))
            return u"throw %1 is not R, P or S"_s.arg(index + 1);
        rounds.append({AllThrows[Letters.indexOf(person[index])], AllThrows[Letters.indexOf(opponent[index])]});
    }
    return {};
}

bool isOtherSeat(const Recording &a, const Recording &b)
{
    return std::ranges::equal(a.rounds, b.rounds, [](Round x, Round y) { return x == Round{y.opponent, y.player}; });
}

} // namespace

std::variant<QList<Recording>, QString> readRecordings(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return path + u": there is no such file"_s;
    const FileContents file = readWholeFile(path, MaxFileSize);
    if (file.error || file.bytes.size() > MaxFileSize)
        return path + u": "_s + (file.error ? file.error->reason : u"the file is larger than 64 MiB"_s);

    QList<Recording> recordings;
    qsizetype personColumn = -1;
    qsizetype opponentColumn = -1;
    int number = 0;
    for (const QString &line : decodeText(file.bytes).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').split(u'\n')) {
        const QStringList fields = fieldsOf(line);
        const auto fault = [&, at = ++number](const QString &cause) {
            return u"%1, line %2: %3"_s.arg(path, QString::number(at), cause);
        };
        if (fields.join(QString()).isEmpty())
            continue;
        if (personColumn < 0) {
            personColumn = fields.indexOf(u"PERSON");
            opponentColumn = fields.indexOf(u"OPPONENT");
            if (personColumn < 0 || opponentColumn < 0)
                return fault(u"the header must name the columns 'person' and 'opponent'"_s);
            continue;
        }
        Recording recording;
        if (const QString cause =
                readRounds(fields.value(personColumn), fields.value(opponentColumn), recording.rounds);
            !cause.isEmpty())
            return fault(cause);
        if (!recordings.isEmpty())
            recording.game = recordings.last().game + (isOtherSeat(recordings.last(), recording) ? 0 : 1);
        recordings.append(recording);
    }
    if (recordings.isEmpty())
        return u"%1, line %2: the file holds no games"_s.arg(path, QString::number(number));
    return recordings;
}

} // namespace ratcade::rps
