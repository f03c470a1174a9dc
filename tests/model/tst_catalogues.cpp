#include "app/language.h"
#include "tests/support/files.h"
#include "tests/support/test_main.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace ratcade;
using namespace ratcade::test;
using namespace Qt::StringLiterals;

namespace {

struct Message
{
    QString context;
    QString source;
    QString comment;
    bool isPlural = false;
    bool isFinished = true;
    QStringList forms;

    QString key() const { return context + u" / "_s + source + u" / "_s + comment; }
};

QList<Message> readCatalogue(const QString &path)
{
    QList<Message> messages;
    QString context;
    QXmlStreamReader xml(readFile(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            messages.append({.context = context, .isPlural = xml.attributes().hasAttribute(u"numerus"_s)});
        } else if (xml.name() == u"source") {
            messages.last().source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            messages.last().comment = xml.readElementText();
        } else if (xml.name() == u"translation" || xml.name() == u"numerusform") {
            messages.last().isFinished &= !xml.attributes().hasAttribute(u"type"_s);
            if (xml.name() == u"numerusform" || !messages.last().isPlural)
                messages.last().forms.append(xml.readElementText());
        }
    }
    return messages;
}

/// The count may be left out: "one day" needs no digit.
QStringList placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder(u"%L?\\d|%n"_s);
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    found.removeDuplicates();
    return found;
}

} // namespace

class TestCatalogues : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QStringList arguments{u"-silent"_s, u"-I"_s, sourcePath({}), sourcePath(u"app"_s), sourcePath(u"widgets"_s),
                              u"-ts"_s};
        for (const Language::Shipped &shipped : Language::All)
            arguments.append(freshCatalogue(shipped));
        QCOMPARE(QProcess::execute(QStringLiteral(RATCADE_LUPDATE), arguments), 0);
        m_inCode = readCatalogue(freshCatalogue(Language::All.front()));
        QCOMPARE_GT(m_inCode.size(), 100);
    }

    void isCurrentAndComplete_data()
    {
        QTest::addColumn<int>("pluralForms");
        for (const Language::Shipped &shipped : Language::All) {
            const QList<Message> fresh = readCatalogue(freshCatalogue(shipped));
            const auto plural = std::ranges::find_if(fresh, &Message::isPlural);
            QVERIFY(plural != fresh.end());
            QTest::newRow(shipped.code.toUtf8().constData()) << static_cast<int>(plural->forms.size());
        }
    }

    void isCurrentAndComplete()
    {
        QFETCH(int, pluralForms);
        const QString code = QString::fromUtf8(QTest::currentDataTag());
        static const QRegularExpression word(u"\\b[a-z]{3,}\\b"_s);
        QStringList missing;
        for (const Message &message : std::as_const(m_inCode)) {
            if (code != u"en" || message.isPlural)
                missing.append(message.key());
        }
        for (const Message &message : readCatalogue(sourcePath(u"translations/ratcade_%1.ts"_s.arg(code)))) {
            const QByteArray key = message.key().toUtf8();
            QVERIFY2(missing.removeOne(message.key()), ("No longer in the code: " + key).constData());
            QVERIFY2(message.isFinished && message.forms.size() == (message.isPlural ? pluralForms : 1),
                     key.constData());
            QVERIFY2(!message.isPlural || message.forms.last().contains(u"%Ln"), key.constData());
            // In these languages the first form also serves 21, or 0, so it cannot spell out "one".
            if (message.isPlural && (pluralForms == 3 || code == u"fr" || code == u"pt_BR"))
                QVERIFY2(message.forms.first().contains(u"%Ln"), key.constData());
            if (code != u"en" && message.source.count(word) > 3)
                QVERIFY2(message.forms.first() != message.source, ("Still English: " + key).constData());
            if (message.source.contains(u'|'))
                QVERIFY2(message.forms.first().count(u'|') == message.source.count(u'|'), key.constData());
            for (const QString &form : message.forms)
                QVERIFY2(!form.isEmpty() && placeholdersIn(form) == placeholdersIn(message.source), key.constData());
        }
        QVERIFY2(missing.isEmpty(), qPrintable(u"Run ./dev translations for: "_s + missing.value(0)));
    }

private:
    /// lupdate tells the language from the file's name, and leaves room for as many plural forms as that has.
    QString freshCatalogue(const Language::Shipped &shipped) const
    {
        return m_folder.filePath(u"ratcade_%1.ts"_s.arg(shipped.code));
    }

    QTemporaryDir m_folder;
    QList<Message> m_inCode;
};

RATCADE_TEST_MAIN(TestCatalogues)
#include "tst_catalogues.moc"
