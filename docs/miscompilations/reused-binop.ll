; passes: instcombine
declare void @use(<2 x i8>)

define <2 x i8> @f(<2 x i8> %v1, <2 x i8> %v0) {
  %v2 = shufflevector <2 x i8> %v0, <2 x i8> poison, <2 x i32> zeroinitializer
  %v3 = mul nsw <2 x i8> %v1, %v2
  %v4 = mul <2 x i8> %v0, %v1
  %v5 = shufflevector <2 x i8> %v4, <2 x i8> poison, <2 x i32> zeroinitializer
  call void @use(<2 x i8> %v5)
  ret <2 x i8> %v3
}
