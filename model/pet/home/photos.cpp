#include "model/pet/home/photos.h"

namespace ratcade::pet {

void Photos::add(const Photo &photo)
{
    if (m_photos.size() >= MaxCount) {
        emit limitReached(Limit::Photos);
        return;
    }
    m_photos.append(photo);
    emit changed();
    emit added();
}

void Photos::remove(qsizetype index)
{
    m_photos.removeAt(index);
    emit changed();
}

} // namespace ratcade::pet
