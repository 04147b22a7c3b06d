import QtQuick
import QtQuick.Templates as T
import Dramaturg

ListView {
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    highlightMoveDuration: 0

    T.ScrollBar.vertical: Scroller {}
}
