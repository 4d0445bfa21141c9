; expect: not refuted
; However large its definition, an object fills less than half of its address space.

target datalayout = "p1:16:16"

@array = external addrspace(1) global [4 x i8]

define i1 @src() {
  %far = getelementptr inbounds i8, ptr addrspace(1) @array, i16 -32768
  %isSame = icmp eq ptr addrspace(1) %far, @array
  ret i1 %isSame
}

define i1 @tgt() {
  ret i1 poison
}
