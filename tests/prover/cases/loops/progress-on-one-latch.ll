; expect: not proved
; z3: skip
; Two loops share a header. Only the inner one must end, so the outer one may spin for ever.

define void @src(i1 noundef %inner, i1 noundef %outer) {
entry:
  br label %head
head:
  br i1 %inner, label %head, label %rest, !llvm.loop !0
rest:
  br i1 %outer, label %head, label %done
done:
  ret void
}

define void @tgt(i1 noundef %inner, i1 noundef %outer) {
  ret void
}

!0 = distinct !{!0, !1}
!1 = !{!"llvm.loop.mustprogress"}
