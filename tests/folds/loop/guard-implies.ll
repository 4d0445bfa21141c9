; DEFINE: %{fold} = loop.guard-implies
; RUN: split-file %s %t
; RUN: %{check-pays}
; RUN: %{check-illegal}

;--- pays.ll
; CHECK-LABEL: @commuted_on_the_false_edge(
; CHECK:      entry:
; CHECK-NEXT: %small = icmp ult i32 %n, 10
; CHECK-NEXT: br i1 %small, label %done, label %loop
; CHECK:      loop:
; CHECK-NEXT: %e = zext i1 true to i8
; CHECK-NEXT: store i8 %e, ptr %out, align 1
; CHECK-NEXT: br i1 %more, label %loop, label %done
; CHECK:      done:
; CHECK-NEXT: ret void
define void @commuted_on_the_false_edge(i32 %n, i1 %more, ptr %out) {
entry:
  %small = icmp ult i32 %n, 10
  br i1 %small, label %done, label %loop
loop:
  %big = icmp ult i32 5, %n
  %e = zext i1 %big to i8
  store i8 %e, ptr %out
  br i1 %more, label %loop, label %done
done:
  ret void
}

; CHECK-LABEL: @multi_use_of_the_guard_itself(
; CHECK:      entry:
; CHECK-NEXT: br i1 %g, label %loop, label %done
; CHECK:      loop:
; CHECK-NEXT: store <4 x i32> %x, ptr %out, align 16
; CHECK-NEXT: %again = and i1 true, %more
; CHECK-NEXT: br i1 %again, label %loop, label %done
; CHECK:      done:
; CHECK-NEXT: ret void
define void @multi_use_of_the_guard_itself(i1 %g, i1 %more, <4 x i32> %x, <4 x i32> %y, ptr %out) {
entry:
  br i1 %g, label %loop, label %done
loop:
  %s = select i1 %g, <4 x i32> %x, <4 x i32> %y
  store <4 x i32> %s, ptr %out
  %again = and i1 %g, %more
  br i1 %again, label %loop, label %done
done:
  ret void
}

;--- illegal.ll
define void @edge_does_not_dominate(i1 %g, i1 %more, ptr %out) {
entry:
  br i1 %g, label %loop, label %side
side:
  br label %loop
loop:
  store i1 %g, ptr %out
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @not_implied(i32 %n, i1 %more, ptr %out) {
entry:
  %some = icmp sgt i32 %n, 0
  br i1 %some, label %loop, label %done
loop:
  %many = icmp sgt i32 %n, 1
  store i1 %many, ptr %out
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @outside_the_loop(i1 %g, i1 %more, ptr %out) {
entry:
  br i1 %g, label %loop, label %done
loop:
  br i1 %more, label %loop, label %done
done:
  store i1 %g, ptr %out
  ret void
}
