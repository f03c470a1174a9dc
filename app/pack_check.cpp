#include "app/pack_check.h"

#include "widgets/breakout/pack_words.h"

namespace ratcade {

Reply checkPacks(const QStringList &paths)
{
    using namespace breakout;
    Reply reply;
    for (const QString &path : paths) {
        const PackResult result = readPackFile(path);
        if (const auto *pack = std::get_if<Pack>(&result)) {
            reply.output +=
                QStringList{path, QString::number(pack->levels.size()), QString::number(pack->brickCount())}.join(
                    u'\t') +
                u'\n';
            for (const QString &warning : PackWords::warnings(*pack))
                reply.errors += warning + u'\n';
        } else {
            reply.errors += PackWords::message(std::get<PackError>(result)) + u'\n';
            reply.exitCode = Reply::BadPack;
        }
    }
    return reply;
}

} // namespace ratcade
