#include "app/desktop/open_request.h"

#include "model/common/whole_file.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace ratcade {
namespace {

constexpr auto Patience = 3s;
constexpr int MillisecondsBetweenLooks = 20;
/// After this, its sender must have died.
constexpr int StaleRequestSeconds = 30;
constexpr qint64 MaxRequestSize = 65536;

QString displayName()
{
    const QString platform = QGuiApplication::platformName();
    return platform + u' ' + qEnvironmentVariable(platform.startsWith(u"wayland") ? "WAYLAND_DISPLAY" : "DISPLAY");
}

} // namespace

// Whoever deletes the file owns the request, so it is carried out exactly once.

bool OpenRequest::handOver(const QDir &folder) const
{
    const QJsonObject json{{u"display"_s, displayName()},
                           {u"pack"_s, pack},
                           {u"tab"_s, tab ? TabKeys[*tab].toString() : QString()},
                           {u"locale"_s, locale},
                           {u"token"_s, activationToken}};
    const QString path = folder.filePath(u"open-%1.request"_s.arg(QCoreApplication::applicationPid()));
    if (writeWholeFile(path, QJsonDocument(json).toJson()))
        return false;
    for (const QDeadlineTimer deadline(Patience); QFile::exists(path) && !deadline.hasExpired();)
        QThread::msleep(MillisecondsBetweenLooks);
    return !QFile::remove(path) && !QFile::exists(path);
}

QList<OpenRequest> OpenRequest::takeAll(const QDir &folder)
{
    QList<OpenRequest> requests;
    for (const QFileInfo &file : folder.entryInfoList(QDir::Files, QDir::Time | QDir::Reversed)) {
        // Not by a name filter: it is a regular expression, and the first of those takes half a megabyte.
        if (!file.fileName().startsWith(u"open-") || file.suffix() != u"request")
            continue;
        const QJsonObject json = QJsonDocument::fromJson(readWholeFile(file.filePath(), MaxRequestSize).bytes).object();
        if (file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > StaleRequestSeconds)
            QFile::remove(file.filePath());
        else if (json[u"display"].toString() == displayName() && QFile::remove(file.filePath()))
            requests.append({json[u"pack"].toString(), tabWithKey(json[u"tab"].toString()), json[u"locale"].toString(),
                             json[u"token"].toString()});
    }
    return requests;
}

} // namespace ratcade
