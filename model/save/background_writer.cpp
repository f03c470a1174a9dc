#include "model/save/background_writer.h"

namespace ratcade::save {

bool BackgroundWriter::isWorthItFor(const SaveData &data)
{
    // In lines of the diary, a thousand of which take about two milliseconds.
    constexpr qsizetype LinesPerStory = 4;
    constexpr qsizetype LinesPerPhoto = 100;
    constexpr qsizetype LinesPerGame = 100;
    constexpr qsizetype MostLinesAtOnce = 1500;
    qsizetype lines = (data.rat ? data.rat->diary.size() : 0) + data.household.earlierRats.size() +
                      data.household.scrapbook.size() * LinesPerStory + data.petWorld.photos.size() * LinesPerPhoto;
    lines += data.parkedRuns.size() * LinesPerGame;
    for (const pet::Rat &mate : data.household.mates)
        lines += mate.diary.size();
    return lines > MostLinesAtOnce;
}

void BackgroundWriter::start(SaveStore &store, const SaveData &data)
{
    m_result = std::async(std::launch::async, [this, &store, data] {
        auto problem = store.save(data);
        emit written();
        return problem;
    });
}

} // namespace ratcade::save
