#include "app/window_scaler.h"

#include "app/settings.h"
#include "widgets/theme/scale.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>

namespace ratcade {
namespace {

/// Fixed, because the notice's real height depends on the scale, and the two would chase each other.
constexpr double NoticeShare = 0.16;
constexpr int TitleBarHeight = 32;

ScaledStyle *applicationStyle()
{
    return qobject_cast<ScaledStyle *>(QApplication::style());
}

} // namespace

WindowScaler::WindowScaler(QWidget &window, const Settings &settings)
    : QObject(&window)
    , m_window(window)
    , m_settings(settings)
{
    window.installEventFilter(this);
    connect(&settings, &Settings::textSizeChanged, this, [this] {
        if (!m_window.isMaximized() && !m_window.isFullScreen())
            resizeWindow(m_window.size());
        rescale();
    });
}

void WindowScaler::leaveRoomFor(QWidget &notice)
{
    m_showsNotice = !notice.isHidden();
    notice.installEventFilter(this);
    rescale();
}

void WindowScaler::resizeWindow(QSize size)
{
    const QSize screen = m_window.screen()->availableSize() - QSize(0, TitleBarHeight);
    const QSize wanted = size.expandedTo(LeastRoomForText * enlargement()).boundedTo(screen);
    m_window.resize(m_window.isVisible() ? wanted.expandedTo(m_window.size()) : wanted);
}

bool WindowScaler::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (watched == &m_window && type == QEvent::Resize) {
        rescale();
    } else if (watched != &m_window && (type == QEvent::ShowToParent || type == QEvent::HideToParent)) {
        m_showsNotice = type == QEvent::ShowToParent;
        rescale();
    }
    return false;
}

double WindowScaler::enlargement() const
{
    const ScaledStyle *style = applicationStyle();
    return (style ? style->systemEnlargement() : 1) * m_settings.textSize() / 100;
}

void WindowScaler::rescale()
{
    const QSize size = m_window.size();
    const QSize room(size.width(), qRound(size.height() * (m_showsNotice ? 1 - NoticeShare : 1)));
    if (ScaledStyle *style = applicationStyle())
        style->setScale(Scale::fitting(size, enlargement(), room));
}

} // namespace ratcade
