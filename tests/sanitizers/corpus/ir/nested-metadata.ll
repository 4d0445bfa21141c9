@g = global i8 0
define void @f() {
  ret void, !note !0
}
!0 = !{!1}
!1 = !{ptr @g}
